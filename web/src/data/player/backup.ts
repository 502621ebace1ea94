/** Copying everything that is stored to a file, and adding a file's contents to the database. */
import { Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import { damaged, newer, readBackup, refusal, writeBackup } from "./backupFile";
import { read, reshape } from "./database";
import { putBatches } from "./games";
import { newPlayer, playerWith, readPlayers } from "./identity";
import { flush } from "./journal";
import { LASTING } from "./kinds";
import { addMissing, askToPersist, join } from "./membership";
import { bytesOf } from "./parts";
import { getRecords } from "./records";
import { sourceOf, type Player, type StoredBatch } from "./schema";

export async function makeBackup(): Promise<Blob> {
  await flush();
  const contents = await read(async (stores) => {
    const players = [];
    for (const player of await readPlayers(stores)) {
      const kinds = LASTING.map(async (kind) => [kind, await getRecords(stores, kind, player.id)] as const);
      players.push({ player, records: new Map(await Promise.all(kinds)) });
    }
    const sources = players.flatMap(({ player }) => player.sources);
    return { players, batches: (await stores.batches.getAll()).filter(({ key }) => sources.includes(sourceOf(key))) };
  });
  if (!contents?.players.length)
    throw new Failure("no_players", "Nobody is remembered, so there is nothing to back up.");
  // What is damaged here must not make the whole file one that is refused.
  const batches = [];
  for (const batch of contents.batches) {
    const found = await readGames(batch);
    if (found) batches.push({ ...batch, games: found.games });
  }
  return writeBackup({ ...contents, batches });
}

/** The ids of a batch's games, as the library reads them, and their count with the unusable. Null if it is damaged. */
async function readGames({ parts }: StoredBatch): Promise<{ ids: Set<string>; games: number } | null> {
  const found = { ids: new Set<string>(), games: 0 };
  try {
    for (const part of parts) {
      const { ids, skipped } = await python.call("stored.contents", {}, { data: await bytesOf(part) });
      for (const id of ids) found.ids.add(id);
      found.games += ids.length + skipped;
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (error.code === "bad_store") return null;
    throw error.code === "newer_store" ? newer() : refusal(error.message);
  }
  return found;
}

/** The fuller of two copies of a batch, and after it any games that only the other has. A damaged `own` gives way. */
async function combine(offered: StoredBatch, own?: StoredBatch): Promise<StoredBatch> {
  const theirs = await readGames(offered);
  if (!theirs || theirs.games < offered.games) throw damaged();
  const ours = own && (await readGames(own));
  if (!ours) return offered;
  const [backup, device] = [
    { ...offered, ...theirs },
    { ...own, ...ours },
  ];
  const [{ ids, ...fuller }, other] = backup.ids.size > device.ids.size ? [backup, device] : [device, backup];
  const extra = [...other.ids].filter((id) => !ids.has(id));
  const parts = [...fuller.parts];
  for (const part of extra.length ? other.parts : []) {
    const rest = await python.call("stored.only", { ids: extra }, { data: await bytesOf(part) });
    if (rest) parts.push(rest);
  }
  return { ...fuller, parts, games: fuller.games + extra.length };
}

/** Every part is read before anything is written. Then it is all or nothing, and it only adds. */
export async function restoreBackup(file: Blob): Promise<Player[]> {
  const backup = await readBackup(file);
  const combined: { batch: StoredBatch; replaces?: number }[] = [];
  for (const offered of backup.batches) {
    const own = await read(({ batches }) => batches.get(offered.key));
    combined.push({ batch: await combine(offered, own), replaces: own?.games });
  }
  let restored: Player[] = [];
  await reshape(async (stores, before) => {
    for (const { player, records } of backup.players) {
      const stored = await readPlayers(stores);
      const isTaken = stored.some(({ id }) => id === player.id);
      const here = stored.filter(({ id }) => before.some((one) => one.id === id)); // the backup's own players stay apart
      const { id } = await join(stores, here, isTaken ? { ...player, id: newPlayer([]).id } : player);
      for (const [kind, ofKind] of records) await addMissing(stores, kind, id, ofKind);
    }
    for (const { batch, replaces } of combined) {
      if ((await stores.batches.get(batch.key))?.games === replaces) await stores.batches.put(batch);
      else await putBatches(stores, [batch]); // another tab has written it meanwhile
    }
    const after = await readPlayers(stores);
    restored = [...new Set(backup.players.map(({ player }) => playerWith(after, player.sources)!))];
  });
  askToPersist();
  await flush();
  return restored;
}
