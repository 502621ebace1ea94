/** Moving games between the worker and the store. */
import { signal } from "@preact/signals";
import { Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import { batchesOf, createStore, dropBatch, forget, lastSearch, remembering, writeBatches } from "../store/store";
import type { StoredBatch } from "../store/store";
import type { Source } from "./source";

export const saving = signal(false);
export const storeProblem = signal("");

let lastSave: Promise<unknown> = Promise.resolve();

/** Load what is stored for a source. Whatever cannot be loaded is simply fetched again. */
export async function restore(source: Source, signal: AbortSignal): Promise<void> {
  const batches = await batchesOf(source.key);
  signal.throwIfAborted();
  if (batches.length) remembering.value = true;
  for (const { key, games, parts, cursor } of batches) {
    try {
      for (const [index, part] of parts.entries()) {
        const data = new Uint8Array(await part.arrayBuffer());
        await python.call("stored.load", { key, index, parts: parts.length }, { data, signal });
      }
      source.hold(key, games, cursor);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Failure && error.code !== "bad_store" && error.code !== "newer_store") throw error;
      storeProblem.value = error instanceof Failure ? error.message : "Some remembered games could not be read.";
      if (!(error instanceof Failure && error.code === "newer_store")) await dropBatch(key);
    }
  }
}

async function changedBatches(source: Source, signal: AbortSignal): Promise<StoredBatch[]> {
  const stored = new Map((await batchesOf(source.key)).map((batch) => [batch.key, batch]));
  const changed = [];
  for (const [key, { games, cursor }] of [...source.held.peek()]) {
    const old = stored.get(key);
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
  return changed;
}

function explain(error: unknown): string {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? "This device has no room to remember these games. Your report is not affected."
    : "This browser would not store the games, perhaps because of a privacy setting. Your report is not affected.";
}

/** Write whatever is new. With `first`, the player has just asked to be remembered. It never rejects. */
export function save(sources: Source[], search: string, signal: AbortSignal, { first = false } = {}): Promise<void> {
  const done = lastSave.then(async () => {
    if (signal.aborted || !(first || remembering.peek())) return;
    saving.value = true;
    try {
      if (first) await createStore();
      const batches = [];
      for (const source of sources) batches.push(...(await changedBatches(source, signal)));
      const written = await writeBatches(batches, search);
      if (first && written && !signal.aborted) remembering.value = true;
    } catch (error) {
      if (!signal.aborted) storeProblem.value = explain(error);
      if (first && !(await lastSearch())) await forget().catch(() => undefined);
    } finally {
      saving.value = false;
    }
  });
  lastSave = done;
  return done;
}
