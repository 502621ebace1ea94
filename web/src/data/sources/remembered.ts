/** Moving games between the worker and the store. */
import { signal } from "@preact/signals";
import { Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import { batchesOf, dropBatch, writeBatches } from "../store/batches";
import { asParam } from "../store/players";
import type { StoredBatch } from "../store/schema";
import { players } from "../store/store";
import { chosenFiles } from "./fileSource";
import type { Source } from "./source";

export const storeProblem = signal("");

const REFUSED = "This browser would not store the games, perhaps because of a privacy setting. Nothing was changed.";
const UNREAD = "Your remembered games could not be read just now. They are still stored.";

/** Batches whose stored copy could not be read. The next save replaces them. */
const unread = new Set<string>();

let lastSave: Promise<unknown> = Promise.resolve();

const isRemembered = (source: Source) => players.peek().some(({ sources }) => sources.includes(source.key));

/** Load what is stored for a source. Whatever cannot be loaded is fetched again, and only what is damaged is dropped. */
export async function restore(source: Source, signal: AbortSignal): Promise<void> {
  const batches = await batchesOf(source.key).catch(() => null);
  signal.throwIfAborted();
  if (!batches) {
    const [kind, id] = asParam(source.key);
    if (kind === "files" && !chosenFiles.has(id)) throw new Failure("store_unread", UNREAD); // there is no other copy
    storeProblem.value = UNREAD;
  }
  for (const { key, games, parts, cursor } of batches ?? []) {
    try {
      for (const [index, part] of parts.entries()) {
        const data = new Uint8Array(await part.arrayBuffer());
        await python.call("stored.load", { key, index, parts: parts.length }, { data, signal });
      }
      source.hold(key, games, cursor);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Failure && error.code !== "bad_store" && error.code !== "newer_store") throw error;
      storeProblem.value = error instanceof Failure ? error.message : UNREAD;
      if (!(error instanceof Failure)) unread.add(key);
      else if (error.code === "bad_store") await dropBatch(key).catch(() => unread.add(key));
    }
  }
}

/** The batches that the worker holds for these sources and the store does not. */
export async function changedBatches(sources: Source[], signal: AbortSignal): Promise<StoredBatch[]> {
  const changed = [];
  for (const source of sources) {
    const stored = new Map((await batchesOf(source.key)).map((batch) => [batch.key, batch]));
    for (const [key, { games, cursor }] of [...source.held.peek()]) {
      const old = unread.delete(key) ? undefined : stored.get(key);
      if (!games) continue;
      if (old?.games === games && JSON.stringify(old.cursor) === JSON.stringify(cursor)) continue;
      const parts: Blob[] = [];
      for (;;) {
        const text = await python.call("stored.part", { key, index: parts.length }, { signal });
        if (text === null) break;
        parts.push(new Blob([text]));
      }
      changed.push({ key, games, parts, cursor });
    }
  }
  return changed;
}

/** Why the store did not do what it was asked. */
export function explain(error: unknown, otherwise = REFUSED): string {
  if (error instanceof Failure) return error.message;
  const { name } = Object(error) as Error;
  if (name === "QuotaExceededError") return "This device has no room to remember this. Nothing was changed.";
  if (name === "TimeoutError") return "This browser’s storage is busy. Nothing was changed. Please try again.";
  return otherwise;
}

/** Write whatever is new in the sources that are remembered. It never rejects. */
export function save(sources: Source[], signal: AbortSignal): Promise<unknown> {
  return (lastSave = lastSave.then(async () => {
    const remembered = sources.filter(isRemembered);
    if (signal.aborted || !remembered.length) return;
    try {
      await writeBatches(
        await changedBatches(remembered, signal),
        sources.map(({ key }) => key),
      );
    } catch (error) {
      if (!signal.aborted) storeProblem.value = explain(error);
    }
  }));
}
