/** Adding players and their sources to the store, and taking them out. Only a player's request leads here. */
import { batchesOf, putBatches } from "./batches";
import { gameIds } from "./gameIds";
import { newPlayer, playersAmong, putPlayer } from "./players";
import {
  OWNED,
  ownedBy,
  ownedKey,
  summaryOf,
  under,
  type Entry,
  type Player,
  type Settings,
  type StoredBatch,
  type Stores,
} from "./schema";
import { reshape } from "./store";

/** Ask the browser not to clear the store by itself. It may refuse, or ask the player. */
export const askToPersist = () => void globalThis.navigator?.storage?.persist?.().catch(() => undefined);

/**
 * Remember these sources as one player, with their games and settings. A player who has some of them gains the rest.
 * If several have, they stay as they are, and a new one starts with their findings and answers.
 */
export const enrol = (sources: string[], batches: StoredBatch[], settings: Settings) =>
  reshape(async (stores, players) => {
    const known = playersAmong(players, sources);
    const old = known.length === 1 ? known[0]! : newPlayer([]);
    const names = [...new Set([...(old.settings.player ?? []), ...(settings.player ?? [])])];
    await putPlayer(stores, {
      ...old,
      sources: [...new Set([...old.sources, ...sources])],
      settings: { ...settings, ...old.settings, ...(names.length && { player: names }) },
      seen: Date.now(),
    });
    await putBatches(stores, batches);
    for (const other of known.filter(({ id }) => id !== old.id)) {
      for (const kind of OWNED) {
        const entries = (await stores.kept.getAll(ownedBy(kind, other.id))) as Entry[];
        for (const entry of entries) await stores.kept.put(entry, ownedKey(kind, old.id, entry.id));
      }
    }
  });

/** Games go with the last player who has their source. */
async function dropSources(stores: Stores, players: Player[], id: string, keys: string[]): Promise<void> {
  const others = players.filter((other) => other.id !== id).flatMap(({ sources }) => sources);
  for (const key of keys) if (!others.includes(key)) await stores.batches.delete(under(key));
}

async function dropPlayer(stores: Stores, players: Player[], id: string): Promise<void> {
  await dropSources(stores, players, id, players.find((player) => player.id === id)?.sources ?? []);
  for (const kind of OWNED) await stores.kept.delete(ownedBy(kind, id));
  await stores.kept.delete(summaryOf(id));
  await stores.kept.delete(`player/${id}`);
}

export const forgetPlayer = ({ id }: Player) => reshape((stores, players) => dropPlayer(stores, players, id));

/** Remove a source with its games, and their findings and answers. A player's last source takes the player with it. */
export async function forgetSource({ id, sources }: Player, source: string): Promise<void> {
  const gone = await gameIds(await batchesOf(source));
  for (const other of sources.filter((key) => key !== source)) {
    for (const game of await gameIds(await batchesOf(other))) gone.delete(game);
  }
  await reshape(async (stores, players) => {
    const old = players.find((player) => player.id === id);
    if (!old) return;
    const rest = old.sources.filter((key) => key !== source);
    if (!rest.length) return dropPlayer(stores, players, id);
    const settings = { ...old.settings };
    delete settings.account; // the filter may name what has gone
    if (source.startsWith("files:")) delete settings.player;
    await putPlayer(stores, { ...old, sources: rest, settings });
    await dropSources(stores, players, id, [source]);
    await stores.kept.delete(summaryOf(id));
    for (const kind of OWNED) {
      for (const entry of (await stores.kept.getAll(ownedBy(kind, id))) as (Entry & { game?: string })[]) {
        if (gone.has(entry.game ?? entry.id)) await stores.kept.delete(ownedKey(kind, id, entry.id));
      }
    }
  });
}
