/** What the engine found in a remembered player's games. */
import { playersAmong, playerWith, readPlayers } from "./players";
import { findingKey, findingsOf } from "./schema";
import { onPage, read, remembering, transact } from "./store";

/** Add or replace findings by id, if the player on the page is remembered. Rejects if it could not. */
export async function keepFindings(entries: { id: string }[]): Promise<void> {
  if (!remembering.peek()) return;
  const sources = onPage.peek();
  await transact(async (stores) => {
    const owner = playerWith(await readPlayers(stores), sources);
    if (owner) await Promise.all(entries.map(async (entry) => stores.kept.put(entry, findingKey(owner.id, entry.id))));
  });
}

/** The findings of whoever on the page is remembered. Rejects if they could not be read. */
export async function keptFindings(): Promise<unknown[]> {
  const sources = onPage.peek();
  if (!sources.length) return [];
  const found = await read(async (stores) => {
    const owners = playersAmong(await readPlayers(stores), sources);
    return Promise.all(owners.map(({ id }) => stores.kept.getAll(findingsOf(id))));
  });
  return found?.flat() ?? [];
}
