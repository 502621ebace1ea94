/** For tests: a device with an empty store, its tabs, and ways to make the store fail. */
import * as fake from "fake-indexeddb";
import { openDB } from "idb";
import { vi } from "vitest";
import type { StoredBatch } from "./schema";

export function newDevice(): void {
  vi.restoreAllMocks();
  for (const [name, value] of Object.entries(fake)) if (name.startsWith("IDB")) vi.stubGlobal(name, value);
  vi.stubGlobal("indexedDB", new fake.IDBFactory());
}

/** The store's modules, loaded afresh, with these sources on the page. */
export async function newTab(...sources: string[]) {
  vi.resetModules();
  const tab = {
    ...(await import("./store")),
    ...(await import("./batches")),
    ...(await import("./findings")),
    ...(await import("./membership")),
    ...(await import("./backup")),
  };
  tab.onPage.value = sources;
  await tab.loadPlayers();
  return tab;
}

export const batch = (key: string, ...ids: string[]): StoredBatch => ({
  key,
  games: ids.length,
  parts: [new Blob([JSON.stringify({ version: 1, games: ids.map((id) => ({ id })) })])],
  cursor: { complete: true },
});

/** Everything that is stored, with parts as text, or null if there is no database. */
export async function contents() {
  if (!(await indexedDB.databases()).length) return null;
  const database = await openDB("tiltclock");
  const batches = (await database.getAll("batches")) as StoredBatch[];
  const [keys, values] = [await database.getAllKeys("kept"), (await database.getAll("kept")) as unknown[]];
  database.close();
  return {
    batches: await Promise.all(
      batches.map(async (one) => ({ ...one, parts: await Promise.all(one.parts.map((part) => part.text())) })),
    ),
    kept: Object.fromEntries(keys.map((key, index) => [key as string, values[index]])),
  };
}

/** Make a method of every object store throw, after it has worked `after` times. Gives the way to mend it. */
export function spoil(method: "put" | "getAll" | "count", name: string, after = 0): () => void {
  const stores = fake.IDBObjectStore.prototype as unknown as Record<typeof method, (...values: unknown[]) => unknown>;
  const real = stores[method];
  const spy = vi.spyOn(stores, method).mockImplementation(function (this: unknown, ...values) {
    if (after-- > 0) return real.apply(this, values);
    throw new DOMException("Spoilt", name);
  });
  return () => spy.mockRestore();
}

/** Keep the store busy until the function that this gives is called. */
export async function holdBusy(): Promise<() => void> {
  const database = await openDB("tiltclock");
  const { store } = database.transaction("kept", "readwrite");
  let busy = true;
  void (async () => {
    while (busy) await store.get("nothing");
    database.close();
  })();
  return () => (busy = false);
}
