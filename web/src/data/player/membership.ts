/** Giving players their sources, and taking them away. Only a player's request leads here. */
import { amendParams } from "../../lib/route";
import { inAddress } from "./address";
import { player, players, read, reshape } from "./database";
import { heldBatches, noteStored, putBatches, type GameHolder } from "./games";
import { newPlayer, overlap, playersAmong, playerWith, putPlayer } from "./identity";
import { drop, flush } from "./journal";
import { isCache, KINDS, LASTING, originOf, type Kind, type PlayerRecord } from "./kinds";
import { notFrom, storedBatches } from "./origins";
import { gameIds } from "./parts";
import { getRecords, putRecord } from "./records";
import { ownedBy, recordKey, sourceOf, under, type Player, type Settings, type Stores } from "./schema";
import { mergeSettings } from "./settings";

/** Ask the browser not to clear the database by itself. It may refuse, or ask the player. */
export const askToPersist = () => void globalThis.navigator?.storage?.persist?.().catch(() => undefined);

/** Where the player has a record with that id, theirs stays. */
export async function addMissing(stores: Stores, kind: Kind, playerId: string, records: Iterable<PlayerRecord>) {
  const have = new Set(await stores.kept.getAllKeys(ownedBy(kind, playerId)));
  for (const record of records) {
    if (!have.has(recordKey(kind, playerId, record.id))) await putRecord(stores, kind, playerId, record);
  }
}

async function dropRecords({ kept }: Stores, playerId: string, kinds: Kind[]): Promise<void> {
  for (const kind of kinds) await kept.delete(ownedBy(kind, playerId));
}

async function dropPlayer(stores: Stores, playerId: string): Promise<void> {
  await dropRecords(stores, playerId, KINDS);
  await stores.kept.delete(`player/${playerId}`);
}

/** Make one player of the newcomer and all the stored who share a source. Stored settings win, `shown` ones first. */
export async function join(stores: Stores, stored: Player[], newcomer: Player, shown?: Settings): Promise<Player> {
  const known = playersAmong(stored, newcomer.sources);
  const all = [...known, newcomer];
  const settings = mergeSettings(
    known.map((one) => one.settings),
    shown,
  );
  const joined = {
    ...all[0]!,
    sources: [...new Set(all.flatMap(({ sources }) => sources))],
    settings: mergeSettings([settings, newcomer.settings]),
    seen: Math.max(...all.map(({ seen }) => seen)),
  };
  for (const { id } of known.slice(1)) {
    for (const kind of LASTING) await addMissing(stores, kind, joined.id, await getRecords(stores, kind, id));
    await dropPlayer(stores, id);
  }
  if (joined.sources.length > all[0]!.sources.length) await dropRecords(stores, joined.id, KINDS.filter(isCache));
  await putPlayer(stores, joined);
  return joined;
}

/** The games and the address's settings are written together or not at all. The journal follows them. */
export async function remember(holders: GameHolder[], names: string[], signal: AbortSignal): Promise<void> {
  const batches = await heldBatches(holders, signal);
  signal.throwIfAborted();
  const shown = { ...inAddress(), player: names };
  await reshape(async (stores, stored) => {
    await join(
      stores,
      stored,
      newPlayer(
        holders.map(({ key }) => key),
        shown,
      ),
      shown,
    );
    await putBatches(stores, batches);
  });
  noteStored(holders, batches);
  askToPersist();
  await flush();
  if (!signal.aborted && player.peek()) amendParams({ entered: null, done: null }); // the database has these lists now
}

/** Games go with the last player who has their source. */
async function dropGames({ batches }: Stores, stored: Player[], playerId: string, sources: string[]): Promise<void> {
  const others = stored.filter(({ id }) => id !== playerId);
  for (const source of sources) if (!playerWith(others, [source])) await batches.delete(under(source));
}

export async function forget({ id, sources }: Player): Promise<void> {
  await reshape(async (stores, stored) => {
    const now = stored.find((one) => one.id === id) ?? playerWith(stored, sources); // they may have joined another
    if (!now) return;
    await dropGames(stores, stored, now.id, now.sources);
    await dropPlayer(stores, now.id);
    sources = now.sources;
  });
  drop((change) => overlap(change.sources, sources));
}

/** The records that came from a player's games under `key`, and from none of their others. */
async function cameFrom({ id, sources }: Player, isGone: (batchKey: string) => boolean) {
  const batches = await storedBatches(sources);
  const gone = await gameIds(batches.filter(({ key }) => isGone(key)));
  const records = await read((stores) =>
    Promise.all(LASTING.map(async (kind) => (await getRecords(stores, kind, id)).map((record) => ({ kind, record })))),
  );
  const doubtful = (records ?? []).flat().filter(({ kind, record }) => {
    const { game, position } = originOf(kind, record);
    return position ?? gone.has(game ?? "");
  });
  return notFrom(
    batches.filter(({ key }) => !isGone(key)),
    doubtful,
  );
}

/** `key` is a source's or a batch's. A source goes with its last batch, and a player with their last source. */
export async function removeGames(key: string): Promise<void> {
  const source = sourceOf(key);
  const owner = playerWith([player.peek() ?? []].flat(), [source]) ?? playerWith(players.peek(), [source]);
  if (!owner) return;
  await flush();
  const records = await cameFrom(owner, (batchKey) => batchKey === key || sourceOf(batchKey) === key);
  await reshape(async (stores, stored) => {
    const old = stored.find(({ id }) => id === owner.id) ?? playerWith(stored, [source]);
    if (!old) return;
    for (const { kind, record } of records) await stores.kept.delete(recordKey(kind, old.id, record.id));
    await dropRecords(stores, old.id, KINDS.filter(isCache));
    if (key !== source) await stores.batches.delete(key);
    if (key !== source && (await stores.batches.count(under(source)))) return;
    await dropGames(stores, stored, old.id, [source]);
    const sources = old.sources.filter((other) => other !== source);
    if (!sources.length) return dropPlayer(stores, old.id);
    const settings = { ...old.settings };
    delete settings.account; // the filter may name what has gone
    if (source.startsWith("files:")) delete settings.player;
    await putPlayer(stores, { ...old, sources, settings });
  });
}
