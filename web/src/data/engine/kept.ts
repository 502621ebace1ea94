/** Moving the engine's findings between the worker and the store, for a player who is remembered. */
import { effect, signal } from "@preact/signals";
import { python } from "../../lib/python/client";
import type { StoredEvaluations } from "../../lib/python/contract";
import { searchId } from "../sources/search";
import { keepFindings, keptFindings } from "../store/findings";
import { remembering } from "../store/store";

const ENTRIES_IN_A_CALL = 200;

/** What the store would not do. Both are tried again, and the scan goes on meanwhile. */
export const [readFailed, saveFailed] = [signal(false), signal(false)];

let restoredFor = 0;
let saving = Promise.resolve();

/** Hand the library what is stored, once for each search. */
export async function restoreFindings(signal: AbortSignal): Promise<void> {
  const search = searchId.peek();
  readFailed.value = false;
  if (restoredFor === search) return;
  const all = (await keptFindings().catch(() => null)) as StoredEvaluations[] | null;
  if (!all) return void (readFailed.value = true);
  for (let at = 0; at < all.length; at += ENTRIES_IN_A_CALL)
    await python.call("scan.restore", { kept: all.slice(at, at + ENTRIES_IN_A_CALL) }, { signal });
  restoredFor = search;
}

async function saveAll(search: number): Promise<void> {
  const isWanted = () => remembering.peek() && searchId.peek() === search;
  while (isWanted()) {
    const entries = await python.call("scan.unsaved", {});
    if (!entries.length || !isWanted()) return;
    await keepFindings(entries);
    if (isWanted()) await python.call("scan.mark_saved", { ids: entries.map(({ id }) => id) });
  }
}

/** Store whatever is new. It never rejects. */
export function saveFindings(): Promise<void> {
  const search = searchId.peek();
  return (saving = saving
    .then(() => saveAll(search))
    .then(
      () => void (saveFailed.value = false),
      () => void (saveFailed.value = remembering.peek() && searchId.peek() === search),
    ));
}

/** Store the work so far when the player asks to be remembered, even if they were forgotten a moment ago. */
export function saveOnRemembering(isScanning: () => boolean): void {
  let was = remembering.peek();
  effect(() => {
    const is = remembering.value;
    if (is && !was && isScanning()) python.call("scan.mark_saved", { ids: null }).then(saveFindings, () => undefined);
    was = is;
  });
}
