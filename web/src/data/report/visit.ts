/** Which games a remembered player has seen. A visit ends after an hour away, so a reload or a second tab is part of it. */
import * as v from "valibot";
import { player, readRecords, recordsOf, storeRecords } from "../player";

const AWAY_MS = 3_600_000;
const PRESENCE_MS = 300_000;

const Stored = v.object({
  version: v.literal(1),
  id: v.literal("latest"),
  /** When the page was last in view. */
  at: v.number(),
  /** When the newest game ended, of those seen so far and of those seen before this visit. */
  seen_s: v.number(),
  before_s: v.number(),
});

type Visit = v.InferOutput<typeof Stored>;

/** The stored visit as it goes on at this time, or the one that follows it. */
export function visitAt(records: unknown[] | null, now: number): Visit | undefined {
  const stored = records?.find((one) => v.is(Stored, one));
  return stored && { ...stored, at: now, before_s: now - stored.at > AWAY_MS ? stored.seen_s : stored.before_s };
}

const { all } = recordsOf("visit");

/** When the newest game of the last visit ended. Null for a player who is not remembered. */
export const seenBefore = () => visitAt(all.value, Date.now())?.before_s ?? null;

async function store(newestS?: number): Promise<void> {
  if (!player.peek()) return;
  const now = Date.now();
  const visit = visitAt(await readRecords("visit"), now); // afresh: another tab may have been in view
  const seen_s = Math.max(newestS ?? 0, visit?.seen_s ?? 0);
  const next: Visit = { version: 1, id: "latest", at: now, before_s: visit?.before_s ?? seen_s, seen_s };
  if (seen_s) await storeRecords("visit", [next]);
}

let writing: Promise<unknown> | undefined;

/** A write that fails only makes the next visit's news longer. */
const note = (newestS?: number) => void (writing = writing?.then(() => store(newestS)).catch(() => undefined));

/** The player has been shown their games up to this one. From then on the visit lasts while any page is in view. */
export function markSeen(newestS: number): void {
  if (!writing) {
    writing = Promise.resolve();
    setInterval(() => document.hidden || note(), PRESENCE_MS);
    document.addEventListener("visibilitychange", () => note());
  }
  note(newestS);
}
