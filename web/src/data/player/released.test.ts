import { openDB } from "idb";
import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { batch, contents, newDevice, newTab, spoil } from "./testing";

vi.mock("../../lib/python/client", () => ({ python: {} }));

const FIXTURE = new URL("../../../../tests/fixtures/released-database.json", import.meta.url);
const SOURCES = ["chesscom:subject", "lichess:subject", "files:my35y7fk"];
const TONIGHT = { limit: ["games:2,losses:3"], promise: ["games:2"], from: ["2024-03-01T21:30"] };

interface Released {
  stores: { name: string; keyPath: string | null; records: { key: string; value: unknown }[] }[];
}

/** The released database, with these keys of `kept` replaced and these batches added. */
async function seed(kept: Record<string, unknown> = {}, batches: unknown[] = []) {
  const { stores } = JSON.parse(readFileSync(FIXTURE, "utf8"), (_, value: { $blob?: string } | null) =>
    value?.$blob === undefined ? value : new Blob([value.$blob]),
  ) as Released;
  const database = await openDB("tiltclock", 1, {
    upgrade(fresh) {
      for (const { name, keyPath, records } of stores) {
        const store = fresh.createObjectStore(name, { keyPath });
        for (const { key, value } of records) void store.add(value, keyPath ? undefined : key);
      }
    },
  });
  for (const [key, value] of Object.entries(kept)) await database.put("kept", value, key);
  for (const one of batches) await database.put("batches", one);
  database.close();
  return (await contents())!;
}

beforeEach(newDevice);

test("the released database becomes one player, with every game, review and commitment", async () => {
  const before = await seed();
  const tab = await newTab(...SOURCES);
  expect(tab.players.value).toMatchObject([{ sources: SOURCES, settings: TONIGHT }]);
  expect(new Set(await tab.readRecords("finding"))).toEqual(new Set(Object.values(before.kept.reviews!)));
  expect((await contents())?.batches).toEqual(before.batches);
  await tab.forget(tab.player.value!);
  expect(await contents()).toBeNull();
});

test("games that the last search does not name become players, with their own reviews and limits", async () => {
  await seed(
    {
      "last-search": "chesscom=%40Subject&player=Ann",
      reviews: { b: { id: "b" }, unknown: { id: "unknown" } },
      "tonight/chesscom:bob": { version: 1, limit: "games:9", promise: "", from: "" },
    },
    [batch("chesscom:bob/2024/01", "b")],
  );
  const [bob, subject] = [await newTab("chesscom:bob"), await newTab("chesscom:subject")];
  expect(subject.players.value[0]).toBe(subject.player.value);
  expect(Object.fromEntries(bob.players.value.map(({ sources, settings }) => [sources.join(), settings]))).toEqual({
    "chesscom:subject": { ...TONIGHT, player: ["Ann"] },
    "lichess:subject": TONIGHT,
    "files:my35y7fk": {},
    "chesscom:bob": { limit: ["games:9"] },
  });
  expect([await bob.readRecords("finding"), await subject.readRecords("finding")]).toEqual([
    [{ id: "b" }],
    [{ id: "unknown" }],
  ]);
});

test("a migration that fails changes nothing and is tried again", async () => {
  const before = await seed();
  const mend = spoil("put", "QuotaExceededError", 3);
  const tab = await newTab(...SOURCES);
  await expect(tab.readRecords("finding")).rejects.toMatchObject({ name: "QuotaExceededError" });
  mend();
  expect(await contents()).toEqual(before);
  expect([(await tab.readRecords("finding")).length, tab.remembering.value]).toEqual([8, true]);
});

test("a released page that is still open cannot undo a commitment or shrink the player", async () => {
  await seed();
  const { players } = await newTab();
  const old = await openDB("tiltclock", 1);
  await old.put("kept", "chesscom=subject", "last-search");
  await old.put("kept", { version: 1, limit: "", promise: "gam", from: "" }, "tonight/chesscom:subject");
  old.close();
  expect((await newTab()).players.value).toEqual(players.value);
});
