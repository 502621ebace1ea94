/** Finished reviews outside the worker: in memory until the page closes, and on the device for a remembered player. */
import { effect } from "@preact/signals";
import { python } from "../../lib/python/client";
import type { Kept } from "../../lib/python/contract";
import { searchId } from "../sources/search";
import { keep, recall, remembering } from "../store/store";

const KEY = "reviews";

/** With the search that each was made in: only the remembered player's may be stored. */
const finished = new Map<string, { kept: Kept; searchId: number }>();
let saved = Promise.resolve();

async function stored(): Promise<Record<string, Kept>> {
  return (await recall<Record<string, Kept>>(KEY)) ?? {};
}

/** Adds to what is stored, which another tab may have added to as well. */
function save(): void {
  const own = [...finished].filter(([, entry]) => entry.searchId === searchId.peek());
  if (!own.length || !remembering.peek()) return;
  const additions = Object.fromEntries(own.map(([id, { kept }]) => [id, kept]));
  saved = saved.then(async () => keep(KEY, { ...(await stored()), ...additions }));
}

/** Store the reviews made so far when the player asks to be remembered. */
export function saveOnRemembering(): void {
  effect(() => {
    if (remembering.value) save();
  });
}

export function keepReview(kept: Kept): void {
  finished.set(kept.id, { kept, searchId: searchId.peek() });
  save();
}

/** Offer the library every review at hand, and say how many of this search's games now have one. */
export async function restoreReviews(signal: AbortSignal): Promise<number> {
  const all = [...Object.values(await stored()), ...[...finished.values()].map(({ kept }) => kept)];
  if (!all.length) return 0;
  const ids = await python.call("review.restore", { kept: all }, { signal });
  for (const id of ids) {
    const entry = finished.get(id);
    if (entry) entry.searchId = searchId.peek();
  }
  save();
  return ids.length;
}
