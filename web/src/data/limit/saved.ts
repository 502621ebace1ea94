/**
 * The player's limit and commitment. The page shows what its address says. A remembered player's are on the device too,
 * where only the player changes them: a link or an older tab never does.
 */
import { effect, signal, untracked } from "@preact/signals";
import { param, params, setParams } from "../../lib/route";
import { inLink, keepSettings } from "../players/settings";
import type { Player, Settings } from "../store/schema";
import { player } from "../store/store";

const PARTS = { limit: ["limit"], commitment: ["promise", "from"] };

export type Part = keyof typeof PARTS;

const writing = signal(0);

/** The player as they were when the address last took from them. */
let followed: Player | undefined;

export const saved = (name: "limit" | "promise" | "from"): string => param(name) ?? "";

const isSet = (part: Part, settings: Settings) => !!settings[PARTS[part][0]!]?.[0];

const agree = (part: Part, a: Settings, b: Settings) =>
  PARTS[part].every((name) => (a[name]?.[0] ?? "") === (b[name]?.[0] ?? ""));

/** Where the part that the page shows is kept. With "other", the device has a different one. */
export function keptIn(part: Part): "link" | "saving" | "device" | "other" {
  void params.value;
  const [stored, shown] = [player.value?.settings, inLink(PARTS[part])];
  if (writing.value) return "saving";
  if (!stored || !isSet(part, stored)) return "link";
  return !isSet(part, shown) || agree(part, stored, shown) ? "device" : "other";
}

/** With `replacesAny`, what is stored is replaced even if the page was not showing it. */
async function change(part: Part, values: Record<string, string>, replacesAny = false): Promise<void> {
  const [owner, shown] = [player.peek(), inLink(PARTS[part])];
  if (!owner) return setParams(values);
  writing.value++;
  setParams(values);
  const allowed = (stored: Settings) => replacesAny || !isSet(part, stored) || agree(part, stored, shown);
  await keepSettings(owner, inLink(PARTS[part]), allowed);
  writing.value--;
}

/** An empty string removes it. */
export const setLimit = (limit: string) => change("limit", { limit }, limit !== "");

/** Empty strings end it. */
export const commit = (promise: string, from: string) => change("commitment", { promise, from });

/** Restate the start of the commitment on the page. The device's changes with it only if it is the same one. */
export async function restateStart(from: string): Promise<void> {
  const [owner, shown] = [player.peek(), inLink(PARTS.commitment)];
  writing.value++;
  setParams({ from }, { replace: true });
  // A start with no zone of its own is read in the page's, which a link may have set.
  const isSame = (stored: Settings) =>
    agree("commitment", stored, shown) && (stored.tz?.[0] ?? null) === params.peek().get("tz");
  if (owner) await keepSettings(owner, { from: [from] }, isSame);
  writing.value--;
}

export function showStored(part: Part): void {
  const stored = player.peek()?.settings ?? {};
  setParams(Object.fromEntries(PARTS[part].map((name) => [name, stored[name] ?? null])), { replace: true });
}

/** The device fills in what the address leaves out, and an address that agreed with the device follows its changes. */
export function fillFromDevice(): void {
  const now = player.peek();
  if (!now || writing.peek()) return;
  const before = followed?.id === now.id ? followed.settings : {};
  followed = now;
  for (const part of ["limit", "commitment"] as const) {
    const shown = inLink(PARTS[part]);
    if (agree(part, shown, now.settings)) continue;
    if (!isSet(part, shown) || agree(part, shown, before)) showStored(part);
  }
}

export function followDevice(): void {
  effect(() => {
    void [player.value, params.value, writing.value];
    untracked(fillFromDevice);
  });
}
