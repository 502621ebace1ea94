/** For tests: a device with an empty store, its tabs, and ways to make the store fail. */
import { signal } from "@preact/signals";
import * as fake from "fake-indexeddb";
import { openDB } from "idb";
import { vi } from "vitest";
import type { CallOptions } from "../../lib/python/client";
import { sourceOf, type StoredBatch } from "./schema";

export function newDevice(): void {
  vi.restoreAllMocks();
  for (const [name, value] of Object.entries(fake)) if (name.startsWith("IDB")) vi.stubGlobal(name, value);
  vi.stubGlobal("indexedDB", new fake.IDBFactory());
  const move = (_state: unknown, _title: string, hash?: string) => hash && vi.stubGlobal("location", { hash });
  vi.stubGlobal("history", { pushState: move, replaceState: move });
  vi.stubGlobal("navigator", { onLine: true });
  vi.stubGlobal("addEventListener", () => undefined);
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      postMessage() {}
    },
  ); // a tab hears of the others only on `catchUp`
}

/** The newest tab's, since each has its own class. */
let failures: typeof import("../../lib/failure");

const inWorker = new Map<string, StoredBatch>();

interface Part {
  games: { id: string; positions?: string[] }[];
}

/** The library's operations on stored parts, for parts that hold only ids and positions. */
function library() {
  return (op: string, args: { key: string; index: number; ids: string[]; positions: string[] }, options: CallOptions) =>
    Promise.resolve().then(() => {
      if (op === "stored.part") return inWorker.get(args.key)!.parts[args.index] ?? null;
      let games: Part["games"];
      try {
        ({ games } = JSON.parse(new TextDecoder().decode(options.data)) as Part);
      } catch {
        throw new failures.Failure("bad_store", "Some stored games are damaged.");
      }
      const only = games.filter(({ id }) => args.ids?.includes(id));
      return {
        "stored.contents": { ids: games.map(({ id }) => id), skipped: 0 },
        "stored.only": only.length ? JSON.stringify({ version: 1, games: only }) : null,
        "stored.unplayed": args.positions?.filter((one) => !games.some(({ positions }) => positions?.includes(one))),
      }[op];
    });
}

/** Gives what has been set going the time to finish. */
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A tab with its own copy of the modules and these sources on the page. The test must mock `lib/python/client`. */
export async function newTab(...sources: string[]) {
  vi.resetModules();
  const modules = {
    ...(await import("./index")),
    ...(await import("./membership")),
    ...(await import("./backup")),
    ...(await import("./database")),
    ...(await import("./games")),
    ...(await import("../../lib/route")),
  };
  const { onPage, params } = modules;
  await import("./released");
  failures = await import("../../lib/failure");
  onPage.value = sources;
  await modules.followPlayer();

  const holders = (batches: StoredBatch[]) =>
    onPage.peek().map((key) => ({
      key,
      held: signal(new Map(batches.filter((one) => sourceOf(one.key) === key).map((one) => [one.key, one]))),
      hold: () => undefined,
    }));
  const { python } = await import("../../lib/python/client");
  if (!("call" in python)) Object.assign(python, { call: library() });
  const inHand = (batches: StoredBatch[]) => {
    for (const one of batches) inWorker.set(one.key, one);
    return holders(batches);
  };
  const { signal: never } = new AbortController();
  return {
    ...modules,
    /** Follow a link. */
    async visit(keys: string[], fragment = "") {
      params.value = new URLSearchParams(fragment);
      onPage.value = keys;
      await settle();
      await modules.flush();
    },
    /** Press Remember, with these games in the worker. */
    rememberWith: (...batches: StoredBatch[]) => modules.remember(inHand(batches), [], never),
    /** These games have arrived. */
    receive: (batches: StoredBatch[], doubtful?: string[]) => modules.storeGames(inHand(batches), never, doubtful),
    /** Hear what other tabs have done. */
    async catchUp() {
      await modules.loadPlayers();
      await modules.flush();
    },
  };
}

export const part = (...ids: string[]) =>
  JSON.stringify({ version: 1, games: ids.map((id) => ({ id, positions: [`in ${id}`, "in all"] })) });

export const batch = (key: string, ...ids: string[]): StoredBatch => ({
  key,
  games: ids.length,
  parts: [part(...ids)],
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
      batches.map(async (one) => ({
        ...one,
        parts: await Promise.all(one.parts.map((text) => new Blob([text]).text())),
      })),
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
