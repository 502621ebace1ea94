/** The shape of what is stored, and all-or-nothing access to it. docs/data.md describes the format. */
import type { DBSchema, IDBPDatabase, IDBPObjectStore } from "idb";
import type { Kind } from "./kinds";

/** One month, one file or one Lichess account. The library writes and reads the parts. */
export interface StoredBatch {
  key: string;
  games: number;
  /** Written as strings. Earlier releases wrote Blobs, which Safari refuses in a private window. */
  parts: (string | Blob)[];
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

export const ownedBy = (kind: Kind, playerId: string) => under(`${kind}/${playerId}`);

export const recordKey = (kind: Kind, playerId: string, id: string) => `${kind}/${playerId}/${id}`;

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
