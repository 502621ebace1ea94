/** The shape of what is stored, and all-or-nothing access to it. docs/data.md describes the format. */
import type { DBSchema, IDBPDatabase, IDBPObjectStore } from "idb";

/** One month, one file or one Lichess account. The library writes and reads the parts. */
export interface StoredBatch {
  key: string;
  games: number;
  parts: Blob[];
  /** Its source's note of what is still to be fetched. */
  cursor: unknown;
}

/** Parameters of the page's address, by name. */
export type Settings = Record<string, string[]>;

export interface Player {
  version: 1;
  id: string;
  /** The keys of their sources, such as `lichess:NAME`. */
  sources: string[];
  settings: Settings;
  /** When they were last on the page, in milliseconds since 1970. */
  seen: number;
}

export interface Schema extends DBSchema {
  batches: { key: string; value: StoredBatch };
  kept: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

type Names = ["batches", "kept"];

export type Stores = { [Name in Names[number]]: IDBPObjectStore<Schema, Names, Name, "readwrite"> };

/** Every key that begins with `prefix` and a slash. */
export const under = (prefix: string) => IDBKeyRange.bound(`${prefix}/`, `${prefix}0`, false, true);

export const sourceOf = (batchKey: string) => batchKey.split("/")[0]!;

/** What a player owns besides games: the engine's findings, and their answers in practice. */
export const OWNED = ["finding", "answer"] as const;

export type Owned = (typeof OWNED)[number];

export interface Entry {
  id: string;
}

export const ownedBy = (kind: Owned, playerId: string) => under(`${kind}/${playerId}`);

export const ownedKey = (kind: Owned, playerId: string, id: string) => `${kind}/${playerId}/${id}`;

/** The parts of a player's last Summary. They are worked out again, so no backup holds them. */
export const summaryOf = (playerId: string) => under(`summary/${playerId}`);

export const summaryKey = (playerId: string, part: string) => `summary/${playerId}/${part}`;

/** Run `work` as one transaction: if any read or write in it fails, nothing changes. It may await only the stores. */
export async function atomically<T>(database: Database, work: (stores: Stores) => Promise<T>): Promise<T> {
  const transaction = database.transaction<Names, "readwrite">(["batches", "kept"], "readwrite");
  const stores = { batches: transaction.objectStore("batches"), kept: transaction.objectStore("kept") };
  const worked = work(stores).catch((error: unknown) => {
    if (!transaction.error) transaction.abort(); // a call that throws does not undo the others by itself
    throw error;
  });
  return (await Promise.all([worked, transaction.done]))[0];
}
