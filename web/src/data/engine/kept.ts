/** Finished reviews outside the worker: in memory until the page closes, and on the device for a remembered player. */
import { effect } from "@preact/signals";
import { python } from "../../lib/python/client";
import type { Kept } from "../../lib/python/contract";
import { searchId } from "../sources/search";
import { keepFindings, keptFindings } from "../store/findings";
import { remembering } from "../store/store";

/** With the search that each was made in: only the remembered player's may be stored. */
const finished = new Map<string, { kept: Kept; searchId: number }>();

/** A write that fails is made good by the next one. */
function save(): void {
  const own = [...finished.values()].filter((entry) => entry.searchId === searchId.peek());
  if (own.length) keepFindings(own.map(({ kept }) => kept)).catch(() => undefined);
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
  const stored = (await keptFindings().catch(() => [])) as Kept[];
  const all = [...stored, ...[...finished.values()].map(({ kept }) => kept)];
  if (!all.length) return 0;
  const ids = await python.call("review.restore", { kept: all }, { signal });
  for (const id of ids) {
    const entry = finished.get(id);
    if (entry) entry.searchId = searchId.peek();
  }
  save();
  return ids.length;
}
