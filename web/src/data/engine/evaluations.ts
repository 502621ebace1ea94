/** Moving the engine's findings between the worker and the player's records. */
import { effect, signal } from "@preact/signals";
import { ASSETS } from "../../lib/assets";
import { Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import { searchId } from "../sources/search";
import { scan } from "./state";
import { pagesOfRecords, remembering, storeRecords } from "../player";

/** Changes with the library, so it tells whose judgement a stored review is. */
const CODE = ASSETS.runtime.slice(ASSETS.runtime.lastIndexOf("/") + 1);

/** What the database would not do. Both are tried again, and the scan goes on meanwhile. */
export const [readFailed, storeFailed] = [signal(false), signal(false)];

let restoredFor = 0;
let storing = Promise.resolve();

/** Each page goes on as it is read. The library keeps a record as text until it is needed. */
async function handOver(kind: "finding" | "review", op: "scan.restore" | "scan.restore_reviews", signal: AbortSignal) {
  let sent: Promise<unknown> | undefined;
  for await (const records of pagesOfRecords(kind)) {
    const lines = records.map((record) => `${JSON.stringify(record?.id ?? null)}\t${JSON.stringify(record)}`);
    await sent;
    sent = python.call(op, {}, { data: new TextEncoder().encode(lines.join("\n")), signal });
    sent.catch(() => undefined); // it is awaited once the next page is read
  }
  await sent;
}

/** Hand the library what is stored, once for each search. */
export async function restoreEvaluations(signal: AbortSignal): Promise<void> {
  const search = searchId.peek();
  readFailed.value = false;
  if (restoredFor === search) return;
  await python.call("scan.name_release", { code: CODE }, { signal });
  try {
    await Promise.all([
      handOver("finding", "scan.restore", signal),
      handOver("review", "scan.restore_reviews", signal),
    ]);
    restoredFor = search;
  } catch (error) {
    if (signal.aborted || error instanceof Failure) throw error;
    readFailed.value = true;
  }
}

async function storeAll(search: number): Promise<void> {
  const isWanted = () => remembering.peek() && searchId.peek() === search;
  while (isWanted()) {
    const entries = await python.call("scan.unstored", {});
    if (!entries.length || !isWanted()) break;
    await storeRecords("finding", entries);
    if (isWanted()) await python.call("scan.mark_stored", { ids: entries.map(({ id }) => id) });
  }
  // They wait for the scan's end, when they gain their reasons.
  while (isWanted() && scan.peek().status !== "running") {
    const reviews = await python.call("scan.unstored_reviews", {});
    if (!reviews.length || !isWanted()) break;
    await storeRecords("review", reviews);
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
