/** Copying everything that is remembered to a file, and adding a file's contents to the store. */
import { Failure } from "../../lib/failure";
import { readBackup, writeBackup } from "./backupFile";
import { putBatches } from "./batches";
import { putPlayer, readPlayers } from "./players";
import { OWNED, ownedBy, ownedKey, sourceOf, type Entry, type Owned, type Player } from "./schema";
import { read, reshape } from "./store";

export async function makeBackup(): Promise<Blob> {
  const backup = await read(async (stores) => {
    const players = [];
    for (const player of await readPlayers(stores)) {
      const all = async (kind: Owned) => (await stores.kept.getAll(ownedBy(kind, player.id))) as Entry[];
      players.push({ player, owned: { finding: await all("finding"), answer: await all("answer") } });
    }
    const sources = players.flatMap(({ player }) => player.sources);
    return { players, batches: (await stores.batches.getAll()).filter(({ key }) => sources.includes(sourceOf(key))) };
  });
  if (!backup?.players.length) throw new Failure("no_players", "Nobody is remembered, so there is nothing to save.");
  return writeBackup(backup);
}

const sameSources = (a: Player, b: Player) => String([...a.sources].sort()) === String([...b.sources].sort());

/** All or nothing, and it only adds: where the device has a setting or an entry, that stays. Gives the players. */
export async function restoreBackup(file: Blob): Promise<Player[]> {
  const backup = await readBackup(file);
  const restored: Player[] = [];
  await reshape(async (stores, here) => {
    for (const { player, owned } of backup.players) {
      const old = here.find(({ id }) => id === player.id) ?? here.find((other) => sameSources(other, player)) ?? player;
      const sources = [...new Set([...old.sources, ...player.sources])];
      restored.push({ ...old, sources, settings: { ...player.settings, ...old.settings } });
      await putPlayer(stores, restored.at(-1)!);
      for (const kind of OWNED) {
        const have = new Set(await stores.kept.getAllKeys(ownedBy(kind, old.id)));
        const missing = owned[kind].filter(({ id }) => !have.has(ownedKey(kind, old.id, id)));
        await Promise.all(missing.map(async (entry) => stores.kept.put(entry, ownedKey(kind, old.id, entry.id))));
      }
    }
    await putBatches(stores, backup.batches);
  });
  return restored;
}
