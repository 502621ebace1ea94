/** The parts of a stored batch, as text. */
import { Failure } from "../../lib/failure";
import type { StoredBatch } from "./schema";

/** In characters. The 500 games of a part take about one million. */
export const MAX_PART = 20_000_000;

export function checkSize(part: string | Blob): void {
  if ((typeof part === "string" ? part.length : part.size) <= MAX_PART) return;
  throw new Failure("large_part", `Some games pass the limit of ${MAX_PART / 1e6} MB for 500 stored games.`);
}

export async function textOf(part: string | Blob): Promise<string> {
  checkSize(part);
  return typeof part === "string" ? part : part.text();
}

export const bytesOf = async (part: string | Blob) => new TextEncoder().encode(await textOf(part));

/** A part that cannot be read names no games. */
export async function gameIds(batches: StoredBatch[]): Promise<Set<string>> {
  const ids = new Set<string>();
  for (const part of batches.flatMap(({ parts }) => parts)) {
    try {
      for (const { id } of (JSON.parse(await textOf(part)) as { games: { id: string }[] }).games) ids.add(id);
    } catch {
      continue;
    }
  }
  return ids;
}
