/** The connection to this device's database, and who is remembered in it. Nobody is, unless they asked. */
import { computed, signal } from "@preact/signals";
import { deleteDB, openDB } from "idb";
import { playerWith, readPlayers } from "./identity";
import { atomically, under, type Database, type Player, type Schema, type Stores } from "./schema";

const NAME = "tiltclock";

/** Never raise this: a 0.1.0 page that is still open deletes a database that it cannot open. Values carry versions. */
const VERSION = 1;

const PATIENCE_MS = 10_000;

export const players = signal<Player[]>([]);

/** Whether there is a store whose list of players could not be read. */
export const unreadable = signal(false);

/** The keys of the sources on the page. */
export const onPage = signal<string[]>([]);

/** The player on the page, if every source on it is theirs. */
export const player = computed(() => playerWith(players.value, onPage.value));

/** Whether the player on the page is remembered. */
export const remembering = computed(() => !!player.value);

let connection: Promise<Database | null> | undefined;
let otherTabs: BroadcastChannel | undefined;

function disconnect(): void {
  connection?.then((database) => database?.close()).catch(() => undefined);
  connection = undefined;
}

/** Null if there is no database, or the browser allows none. Only `create` makes one: looking leaves no trace. */
async function open(create: boolean): Promise<Database | null> {
  let absent = !globalThis.indexedDB;
  try {
    const database = await openDB<Schema>(NAME, VERSION, {
      upgrade(fresh, _from, _to, transaction) {
        transaction.done.catch(() => undefined);
        absent = true;
        if (!create) return transaction.abort();
        fresh.createObjectStore("batches", { keyPath: "key" });
        fresh.createObjectStore("kept");
      },
      blocking() {
        database.close(); // it is being deleted
        disconnect();
        players.value = [];
      },
      terminated: disconnect,
    });
    const released = await Promise.all(
      ["last-search", "reviews", under("tonight")].map((key) => database.count("kept", key)),
    );
    if (released.some(Boolean)) await (await import("./released")).migrate(database);
    return database;
  } catch (error) {
    if (!create && (absent || (error as Error).name === "SecurityError")) return null;
    connection = undefined; // the next use tries again
    throw error;
  }
}

const existing = () => (connection ??= open(false));

/** Run one transaction, and bring `players` up to date. Gives undefined if there is no store, and rejects if it fails. */
export async function transact<T>(work: (stores: Stores) => Promise<T>): Promise<T | undefined> {
  const database = await existing();
  const [result, list = []] = database
    ? await atomically(database, async (stores) => [await work(stores), await readPlayers(stores)] as const)
    : [];
  unreadable.value = false;
  if (JSON.stringify(list) !== JSON.stringify(players.peek())) players.value = list;
  return result;
}

/** A `transact` for a caller that cannot wait for ever. It rejects if the store stays busy. */
export function read<T>(query: (stores: Stores) => Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("The store is busy.", "TimeoutError")), PATIENCE_MS);
    void transact(query)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** A transaction that may change the players. `work` is given them as they are stored, not as this tab last saw them. */
export async function update<T>(work: (stores: Stores, stored: Player[]) => Promise<T>): Promise<T | undefined> {
  const result = await transact(async (stores) => work(stores, await readPlayers(stores)));
  otherTabs?.postMessage(null);
  return result;
}

/** An `update` that makes the database if it is needed, and leaves none behind if it ends up empty. */
export async function reshape(work: (stores: Stores, stored: Player[]) => Promise<unknown>): Promise<void> {
  async function alone() {
    if (!(await existing())) await (connection = open(true));
    try {
      await update(work);
    } finally {
      const left = await transact(async ({ batches, kept }) => (await batches.count()) + (await kept.count())).catch(
        () => undefined,
      );
      if (left === 0) await deleteDB(NAME);
    }
  }
  // So that no tab remembers a player between another's counting and its deleting.
  await (globalThis.navigator?.locks?.request(NAME, alone) ?? alone());
}

/** If the read fails, the list stays as it was. */
export async function loadPlayers(): Promise<void> {
  if ((await connection?.catch(() => undefined)) === null) connection = undefined; // another tab may have made one
  await transact(readPlayers).catch(() => (unreadable.value = true));
}

/** Hear of every `update` in another tab. */
export function onOtherTabs(listener: () => void): void {
  otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = listener;
}
