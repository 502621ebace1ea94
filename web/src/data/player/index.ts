/**
 * A player's state: games, settings and records, whether they are remembered or not. Import it from here alone.
 *
 * - **Who.** A player is a set of sources. Two sets that share a source are the same person (`identity.ts`).
 * - **Written.** Every change goes in the tab's journal, and on to the database once the player on the page is
 *   remembered (`journal.ts`). Only Remember and Restore give a player a source.
 * - **Merged.** Remember and Restore make one player of all who share a source, and only add (`membership.ts`).
 * - **Deleted.** Only Forget and Remove delete: a player with all of theirs, or games with all that came from them.
 *
 * A new setting is a line in `settings.ts`, and a new kind of record is a line in `kinds.ts`.
 */
import { importCode } from "../../lib/net/host";
import type { GameHolder } from "./games";
import type { Player } from "./schema";

export { changeSetting, followPlayer, listOf, showStored, storedSetting, whereIs } from "./address";
export { onPage, player, players, remembering, unreadable } from "./database";
export { loadGames, storeGames, unstoredFiles } from "./games";
export { asParam, overlap, playerWith, sourceParams } from "./identity";
export { addRecords, flush, recordsOf, who } from "./journal";
export { explain, storeProblem } from "./problem";
export { pagesOfRecords, readRecords, storeRecords } from "./records";
export { sourceOf, type Player } from "./schema";

const membership = () => importCode(() => import("./membership"));
const backups = () => importCode(() => import("./backup"));

/** Store the player on the page. `names` are theirs in the files. */
export const remember = async (holders: GameHolder[], names: string[], signal: AbortSignal) =>
  (await membership()).remember(holders, names, signal);

export const forget = async (one: Player) => (await membership()).forget(one);

/** Delete a source, or one batch of it, with all that came from it. */
export const removeGames = async (key: string) => (await membership()).removeGames(key);

export const makeBackup = async () => (await backups()).makeBackup();

/** Gives the players that it held, as they now are on this device. */
export const restoreBackup = async (file: Blob) => (await backups()).restoreBackup(file);

/** Whether a file begins as a backup does. The code that reads one is fetched only for a gzip file. */
export async function isBackup(file: Blob): Promise<boolean> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b && (await importCode(() => import("./backupFile"))).hasHeader(file);
}
