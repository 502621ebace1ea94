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
  await inUse;
  const transaction = database.transaction<Names, "readwrite">(["batches", "kept"], "readwrite");
  running.add(transaction);
  const stores = { batches: transaction.objectStore("batches"), kept: transaction.objectStore("kept") };
  const worked = work(stores).catch((error: unknown) => {
    if (!transaction.error) transaction.abort(); // a call that throws does not undo the others by itself
    throw error;
  });
  return (await Promise.all([worked, transaction.done]).finally(() => running.delete(transaction)))[0];
}

const running = new Set<{ abort(): void }>();
let inUse: Promise<unknown> = Promise.resolve();

/** Safari freezes a page that is left with its transactions open, and every other page would wait on them for ever. */
export function releaseWhileFrozen(): void {
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) return;
    inUse = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
    for (const transaction of running) {
      try {
        transaction.abort();
      } catch {
        // It is committing, which needs nothing more of this page.
      }
    }
  });
}
