/** What a remembered player owns: the engine's findings in their games, and their answers in practice. */
import { playersAmong, playerWith, readPlayers } from "./players";
import { ownedBy, ownedKey, type Entry, type Owned } from "./schema";
import { onPage, read, remembering, transact } from "./store";

/** Add or replace entries by id, if the player on the page is remembered. Rejects if it could not. */
export async function keepOwned(kind: Owned, entries: Entry[]): Promise<void> {
  if (!remembering.peek()) return;
  const sources = onPage.peek();
  await transact(async (stores) => {
    const owner = playerWith(await readPlayers(stores), sources);
    if (owner)
      await Promise.all(entries.map(async (entry) => stores.kept.put(entry, ownedKey(kind, owner.id, entry.id))));
  });
}

/** The entries of whoever on the page is remembered. Rejects if they could not be read. */
export async function readOwned(kind: Owned): Promise<unknown[]> {
  const sources = onPage.peek();
  if (!sources.length) return [];
  const found = await read(async (stores) => {
    const owners = playersAmong(await readPlayers(stores), sources);
    return Promise.all(owners.map(({ id }) => stores.kept.getAll(ownedBy(kind, id))));
  });
  return found?.flat() ?? [];
}

export const keepFindings = (entries: Entry[]) => keepOwned("finding", entries);

export const keptFindings = () => readOwned("finding");
