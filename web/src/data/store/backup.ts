/** Copying everything that is remembered to a file, and adding a file's contents to the store. */
import { Failure } from "../../lib/failure";
import { readBackup, writeBackup } from "./backupFile";
import { putBatches } from "./batches";
import { putPlayer, readPlayers } from "./players";
import { findingKey, findingsOf, sourceOf, type Player } from "./schema";
import { read, reshape } from "./store";

export async function makeBackup(): Promise<Blob> {
  const backup = await read(async (stores) => {
    const players = [];
    for (const player of await readPlayers(stores)) {
      players.push({ player, findings: (await stores.kept.getAll(findingsOf(player.id))) as { id: string }[] });
    }
    const sources = players.flatMap(({ player }) => player.sources);
    return { players, batches: (await stores.batches.getAll()).filter(({ key }) => sources.includes(sourceOf(key))) };
  });
  if (!backup?.players.length) throw new Failure("no_players", "Nobody is remembered, so there is nothing to save.");
  return writeBackup(backup);
}

const sameSources = (a: Player, b: Player) => String([...a.sources].sort()) === String([...b.sources].sort());

/** All or nothing, and it only adds: where the device has a setting or a finding, that stays. Gives the players. */
export async function restoreBackup(file: Blob): Promise<Player[]> {
  const backup = await readBackup(file);
  const restored: Player[] = [];
  await reshape(async (stores, here) => {
    for (const { player, findings } of backup.players) {
      const old = here.find(({ id }) => id === player.id) ?? here.find((other) => sameSources(other, player)) ?? player;
      const sources = [...new Set([...old.sources, ...player.sources])];
      restored.push({ ...old, sources, settings: { ...player.settings, ...old.settings } });
      await putPlayer(stores, restored.at(-1)!);
      const have = new Set(await stores.kept.getAllKeys(findingsOf(old.id)));
      const missing = findings.filter(({ id }) => !have.has(findingKey(old.id, id)));
      await Promise.all(missing.map(async (finding) => stores.kept.put(finding, findingKey(old.id, finding.id))));
    }
    await putBatches(stores, backup.batches);
  });
  return restored;
}
