/** Stored games. */
import { playerWith, putPlayer } from "./players";
import { sourceOf, under, type StoredBatch, type Stores } from "./schema";
import { read, transact, update } from "./store";

export const batchesOf = async (source: string): Promise<StoredBatch[]> =>
  (await read(({ batches }) => batches.getAll(under(source)))) ?? [];

/** A batch never replaces a fuller one, so a tab that has fallen behind undoes nothing. */
export async function putBatches({ batches }: Stores, offered: StoredBatch[]): Promise<void> {
  for (const batch of offered) {
    if (batch.games >= ((await batches.get(batch.key))?.games ?? 0)) await batches.put(batch);
  }
}

/** Write the batches whose source is still a remembered player's, and note that the player of `sources` was seen. */
export const writeBatches = (batches: StoredBatch[], sources: string[]) =>
  update(async (stores, players) => {
    const remembered = players.flatMap((player) => player.sources);
    await putBatches(
      stores,
      batches.filter(({ key }) => remembered.includes(sourceOf(key))),
    );
    const seen = playerWith(players, sources);
    if (seen) await putPlayer(stores, { ...seen, seen: Date.now() });
  });

export const dropBatch = (key: string) => transact(({ batches }) => batches.delete(key));
