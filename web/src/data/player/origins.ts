/** Which games a record came from, so that it can go where they go. */
import { python } from "../../lib/python/client";
import { batchesOf } from "./games";
import { originOf, type Kind, type PlayerRecord } from "./kinds";
import { bytesOf, gameIds } from "./parts";
import type { StoredBatch } from "./schema";

export const storedBatches = async (sources: string[]) => (await Promise.all(sources.map(batchesOf))).flat();

/** Those of these records that none of these games explains. */
export async function notFrom<T extends { kind: Kind; record: PlayerRecord }>(batches: StoredBatch[], records: T[]) {
  const origins = records.map(({ kind, record }) => originOf(kind, record));
  const games = await gameIds(batches);
  let positions = [...new Set(origins.flatMap(({ position }) => position ?? []))];
  for (const part of batches.flatMap(({ parts }) => parts).reverse()) {
    if (positions.length)
      positions = await python.call("stored.unplayed", { positions }, { data: await bytesOf(part) });
  }
  return records.filter((_, index) => {
    const { game, position } = origins[index]!;
    return position ? positions.includes(position) : !!game && !games.has(game);
  });
}
