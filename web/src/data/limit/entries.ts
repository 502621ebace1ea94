/**
 * Results that the player enters by hand. A phone reloads a page that was left, so they are copied to the address and,
 * for a remembered player, to the device. The library matches them with real games.
 */
import { computed, effect, signal, untracked } from "@preact/signals";
import { param, setParams } from "../../lib/route";
import { keepSettings } from "../players/settings";
import { searchId } from "../sources/search";
import { player } from "../store/store";

const NAME = "entered";
const KEPT_S = 86_400;
const ENTRY = /^[WDL](\d{1,10})-\d{1,10}[lasn]{0,2}$/;

const list = signal<string[]>([]);

export const entries = computed(() => list.value.join("."));

const nowS = () => Math.floor(Date.now() / 1000);

/** Without those that are old, or that a cut-off link has damaged. */
const current = (text: string) =>
  text.split(".").filter((entry) => Math.abs(nowS() - Number(ENTRY.exec(entry)?.[1])) < KEPT_S);

function change(next: string[]): void {
  list.value = next;
  const owner = player.peek();
  if (owner) void keepSettings(owner, { [NAME]: next.length ? [next.join(".")] : [] });
}

/** `knownS` is when the newest game that the player has seen on the page ended. */
export const enter = (result: "W" | "D" | "L", knownS: number) =>
  change([...current(entries.peek()), `${result}${nowS()}-${Math.floor(knownS)}`]);

export const undoEntry = () => change(list.peek().slice(0, -1));

/** The library words the player's answer to a question about an entry as an entry that takes its place. */
export const replaceEntry = (old: string, next: string) =>
  change(list.peek().map((entry, index, all) => (index === all.indexOf(old) ? next : entry)));

export function followEntries(): void {
  const stored = computed(() => player.value?.settings[NAME]?.[0] ?? "");
  let search: number | undefined;
  let wasStored = "";
  effect(() => {
    const [id, text] = [searchId.value, stored.value];
    if (id !== search) list.value = current(text || (untracked(() => param(NAME)) ?? ""));
    else if (text !== wasStored && player.peek()) list.value = current(text); // as from another tab
    [search, wasStored] = [id, text];
  });
  // Back goes to an address from before the latest entries, which must not undo them.
  effect(() => {
    const [shown, wanted] = [param(NAME) ?? "", entries.value];
    if (shown === wanted) return;
    // After a new search, if this address begins one, has read its own.
    queueMicrotask(() => setParams({ [NAME]: entries.peek() }, { replace: true }));
  });
}
