/** What is kept on this device, and only for a player who asked. docs/data.md describes the format. */
import { signal } from "@preact/signals";
import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from "idb";

/** One month, one file or one Lichess account. The library writes and reads the parts. */
export interface StoredBatch {
  key: string;
  games: number;
  parts: Blob[];
  /** Its source's note of what is still to be fetched. */
  cursor: unknown;
}

interface Schema extends DBSchema {
  batches: { key: string; value: StoredBatch };
  kept: { key: string; value: unknown };
}

type Database = IDBPDatabase<Schema>;

const NAME = "tiltclock";
const VERSION = 1;
const LAST_SEARCH = "last-search";
const PATIENCE_MS = 3000;

/** Whether the player on the page is remembered. */
export const remembering = signal(false);

/** Whether anything at all is stored. */
export const hasMemory = signal(false);

let connection: Promise<Database | null> | undefined;

function disconnect(): void {
  void connection?.then((database) => database?.close());
  connection = undefined;
  remembering.value = hasMemory.value = false;
}

/** Only `create` makes a database: looking for one leaves no trace. */
async function open(create: boolean): Promise<Database> {
  const database = await openDB<Schema>(NAME, VERSION, {
    upgrade(fresh, _from, _to, transaction) {
      transaction.done.catch(() => undefined);
      if (!create) return transaction.abort();
      fresh.createObjectStore("batches", { keyPath: "key" });
      fresh.createObjectStore("kept");
    },
    blocking: disconnect, // another tab is forgetting
    terminated: disconnect,
  });
  hasMemory.value = true;
  return database;
}

export const existing = () => (connection ??= open(false).catch(() => null));

/** A store that is absent, refused, broken or stuck reads as empty. */
async function read<T>(query: (database: Database) => Promise<T>): Promise<T | undefined> {
  const answer = existing().then((database) => (database ? query(database) : undefined));
  const stuck = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([answer.catch(() => undefined), stuck]);
}

export async function createStore(): Promise<void> {
  if (await existing()) return;
  const opening = open(true);
  connection = opening.catch(() => null);
  await opening;
}

export const batchesOf = async (source: string): Promise<StoredBatch[]> =>
  (await read((database) => database.getAll("batches", IDBKeyRange.bound(`${source}/`, `${source}/\uffff`)))) ?? [];

/** The URL fragment of the player who was last remembered. */
export const lastSearch = () => read((database) => database.get("kept", LAST_SEARCH)) as Promise<string | undefined>;

/** All or nothing. A batch never replaces a fuller one, so a tab that has fallen behind undoes nothing. */
export async function writeBatches(batches: StoredBatch[], search: string): Promise<boolean> {
  const database = await connection;
  if (!database) return false; // forgotten meanwhile
  const transaction = database.transaction(["batches", "kept"], "readwrite");
  const store = transaction.objectStore("batches");
  const write = async (batch: StoredBatch) => {
    if (batch.games >= ((await store.get(batch.key))?.games ?? 0)) await store.put(batch);
  };
  const writes = Promise.all([...batches.map(write), transaction.objectStore("kept").put(search, LAST_SEARCH)]);
  const written = writes.catch((error: unknown) => {
    if (!transaction.error) transaction.abort(); // a write that throws does not undo the others by itself
    throw error;
  });
  await Promise.all([written, transaction.done]);
  return true;
}

export async function dropBatch(key: string): Promise<void> {
  await read((database) => database.delete("batches", key));
}

/** Keep a value for the next visit. Does nothing unless the player is remembered, and never fails. */
export async function keep(key: string, value: unknown): Promise<void> {
  if (remembering.peek()) await read((database) => database.put("kept", value, key));
}

export async function recall<T>(key: string): Promise<T | undefined> {
  return remembering.peek() ? ((await read((database) => database.get("kept", key))) as T | undefined) : undefined;
}

/** Remove everything, for every player and in every tab. */
export async function forget(): Promise<void> {
  disconnect();
  await deleteDB(NAME);
}
