/** Moving the engine's findings between the worker and the player's records. */
import { effect, signal } from "@preact/signals";
import { python } from "../../lib/python/client";
import type { StoredEvaluations } from "../../lib/python/contract";
import { searchId } from "../sources/search";
import { readRecords, remembering, storeRecords } from "../player";

const ENTRIES_IN_A_CALL = 200;

/** What the database would not do. Both are tried again, and the scan goes on meanwhile. */
export const [readFailed, storeFailed] = [signal(false), signal(false)];

let restoredFor = 0;
let storing = Promise.resolve();

/** Hand the library what is stored, once for each search. */
export async function restoreEvaluations(signal: AbortSignal): Promise<void> {
  const search = searchId.peek();
  readFailed.value = false;
  if (restoredFor === search) return;
  const all = (await readRecords("finding").catch(() => null)) as StoredEvaluations[] | null;
  if (!all) return void (readFailed.value = true);
  for (let at = 0; at < all.length; at += ENTRIES_IN_A_CALL)
    await python.call("scan.restore", { entries: all.slice(at, at + ENTRIES_IN_A_CALL) }, { signal });
  restoredFor = search;
}

async function storeAll(search: number): Promise<void> {
  const isWanted = () => remembering.peek() && searchId.peek() === search;
  while (isWanted()) {
    const entries = await python.call("scan.unstored", {});
    if (!entries.length || !isWanted()) return;
    await storeRecords("finding", entries);
    if (isWanted()) await python.call("scan.mark_stored", { ids: entries.map(({ id }) => id) });
  }
}

/** Store whatever is new. It never rejects. */
export function storeEvaluations(): Promise<void> {
  const search = searchId.peek();
  return (storing = storing
    .then(() => storeAll(search))
    .then(
      () => void (storeFailed.value = false),
      () => void (storeFailed.value = remembering.peek() && searchId.peek() === search),
    ));
}

/** Store the work so far when the player asks to be remembered, even if they were forgotten a moment ago. */
export function storeOnRemembering(isScanning: () => boolean): void {
  let was = remembering.peek();
  effect(() => {
    const is = remembering.value;
    if (is && !was && isScanning())
      python.call("scan.mark_stored", { ids: null }).then(storeEvaluations, () => undefined);
    was = is;
  });
}
