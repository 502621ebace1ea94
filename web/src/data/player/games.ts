/** Moving games between the worker and the database. */
import { signal, type ReadonlySignal } from "@preact/signals";
import { Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import { players, read, transact, update } from "./database";
import { playerWith, putPlayer } from "./identity";
import { bytesOf, checkSize } from "./parts";
import { explain, storeProblem } from "./problem";
import { sourceOf, under, type StoredBatch, type Stores } from "./schema";

/** A source on the page, with the batches that the worker holds for it. */
export interface GameHolder {
  readonly key: string;
  readonly held: ReadonlySignal<ReadonlyMap<string, { games: number; cursor: unknown }>>;
  hold(key: string, games: number, cursor: unknown): void;
}

const UNREAD = "Your stored games could not be read just now. They are still on this device.";

/** The files on a remembered player's page that wait for Remember, by their keys. */
export const unstoredFiles = signal<string[]>([]);

/** The batches as each holder last read or wrote them. What another tab has deleted since is not written again. */
const inStep = new WeakMap<GameHolder, Map<string, string>>();

const stateOf = ({ games, cursor }: { games: number; cursor: unknown }) => JSON.stringify([games, cursor]);

export function noteStored(holders: GameHolder[], batches: StoredBatch[]): void {
  for (const holder of holders) {
    const states = inStep.get(holder) ?? new Map<string, string>();
    for (const batch of batches) states.set(batch.key, stateOf(batch));
    inStep.set(holder, states);
  }
  unstoredFiles.value = unstoredFiles.peek().filter((key) => !batches.some((batch) => batch.key === key));
}

export const batchesOf = async (source: string): Promise<StoredBatch[]> =>
  (await read(({ batches }) => batches.getAll(under(source)))) ?? [];

/** A batch never replaces a fuller one, so a tab that has fallen behind undoes nothing. */
export async function putBatches({ batches }: Stores, offered: StoredBatch[]): Promise<void> {
  for (const batch of offered) {
    if (batch.games >= ((await batches.get(batch.key))?.games ?? 0)) await batches.put(batch);
  }
}

/** Load what is stored for a source. Whatever cannot be loaded is fetched again, and only what is damaged is dropped. */
export async function loadGames(holder: GameHolder, signal: AbortSignal, isOnlyCopy: boolean): Promise<void> {
  const batches = await batchesOf(holder.key).catch(() => null);
  signal.throwIfAborted();
  if (!batches && isOnlyCopy) throw new Failure("store_unread", UNREAD);
  if (!batches) storeProblem.value = UNREAD;
  for (const batch of batches ?? []) {
    const { key, games, parts, cursor } = batch;
    try {
      for (const [index, part] of parts.entries()) {
        await python.call("stored.load", { key, index, parts: parts.length }, { data: await bytesOf(part), signal });
      }
      holder.hold(key, games, cursor);
      noteStored([holder], [batch]);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Failure && !["bad_store", "newer_store", "large_part"].includes(error.code)) throw error;
      storeProblem.value = explain(error, UNREAD);
      if (!(error instanceof Failure) || error.code !== "bad_store") continue;
      storeProblem.value = "Some stored games were damaged and have been dropped.";
      await transact((stores) => stores.batches.delete(key)).catch(() => undefined);
    }
  }
}

/** The worker's batches with these keys, in their stored form. */
export async function heldBatches(holders: GameHolder[], signal: AbortSignal, only?: string[]): Promise<StoredBatch[]> {
  const batches = [];
  for (const [key, { games, cursor }] of holders.flatMap(({ held }) => [...held.peek()])) {
    if (!games || (only && !only.includes(key))) continue;
    const parts: string[] = [];
    for (let text; (text = await python.call("stored.part", { key, index: parts.length }, { signal })) !== null;) {
      checkSize(text);
      parts.push(text);
    }
    batches.push({ key, games, parts, cursor });
  }
  return batches;
}

async function storeChanged(holders: GameHolder[], signal: AbortSignal, doubtful: string[]): Promise<void> {
  const remembered = holders.filter(({ key }) => playerWith(players.peek(), [key]));
  const held = remembered.flatMap((holder) =>
    [...holder.held.peek()].map(([key, batch]) => ({ key, ...batch, was: inStep.get(holder)?.get(key) })),
  );
  unstoredFiles.value = held.filter((one) => one.games && !one.was && doubtful.includes(one.key)).map(({ key }) => key);
  if (!remembered.length) return;
  const changed = held.filter((one) => one.was !== stateOf(one) && !unstoredFiles.peek().includes(one.key));
  const batches = await heldBatches(
    remembered,
    signal,
    changed.map(({ key }) => key),
  );
  await update(async (stores, stored) => {
    await putBatches(
      stores,
      batches.filter(({ key }) => playerWith(stored, [sourceOf(key)])),
    );
    const seen = playerWith(
      stored,
      holders.map(({ key }) => key),
    );
    if (seen) await putPlayer(stores, { ...seen, seen: Date.now() });
  });
  noteStored(remembered, batches);
}

let last = Promise.resolve();

/**
 * Store what is new in the sources that are remembered, and note that their player was seen. New files among
 * `doubtful` may be someone else's, and wait for Remember. It never rejects.
 */
export const storeGames = (holders: GameHolder[], signal: AbortSignal, doubtful: string[] = []) =>
  (last = last.then(async () => {
    if (signal.aborted) return;
    await storeChanged(holders, signal, doubtful).catch((error: unknown) => {
      if (!signal.aborted) storeProblem.value = explain(error);
    });
  }));
