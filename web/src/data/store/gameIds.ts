/** Which games a source holds, so that findings can go where their games go. */
import type { StoredBatch } from "./schema";

/** A part that cannot be read names no games. */
export async function gameIds(batches: StoredBatch[]): Promise<Set<string>> {
  const ids = new Set<string>();
  for (const part of batches.flatMap(({ parts }) => parts)) {
    try {
      for (const { id } of (JSON.parse(await part.text()) as { games: { id: string }[] }).games) ids.add(id);
    } catch {
      continue;
    }
  }
  return ids;
}
