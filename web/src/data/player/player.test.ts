import { signal } from "@preact/signals";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { batch, contents, holdBusy, newDevice, newTab, spoil } from "./testing";

vi.mock("../../lib/python/client", () => ({ python: {} }));

const [ANN, ANN_TOO, FILES, BOB] = ["chesscom:ann", "lichess:ann", "files:abc", "chesscom:ann2"];
const COMMITMENT = { promise: ["games:2"], from: ["2024-03-01T21:30"] };

const batchKeys = async () => (await contents())?.batches.map(({ key }) => key);

async function remembered(...sources: string[]) {
  const tab = await newTab();
  await tab.visit(sources, "promise=games:2&from=2024-03-01T21:30");
  const batches = sources.map((key) => batch(`${key}/all`, key));
  await tab.rememberWith(...batches);
  await tab.storeRecords(
    "finding",
    sources.map((id) => ({ id })),
  );
  return tab;
}

beforeEach(newDevice);
afterEach(() => void vi.useRealTimers());

test("nothing is stored for someone who did not ask", async () => {
  const tab = await newTab(BOB);
  await tab.storeRecords("finding", [{ id: "a" }]);
  await tab.receive([batch(`${BOB}/all`, "a")]);
  expect([await tab.readRecords("finding"), await contents()]).toEqual([[], null]);

  await remembered(ANN);
  const before = await contents();
  const both = await newTab(ANN, BOB);
  await both.storeRecords("finding", [{ id: "a" }]);
  await both.receive([batch(`${BOB}/all`, "a")]);
  expect([both.remembering.value, await contents()]).toEqual([false, before]);
});

test("findings are added or replaced by id, from any tab, and each player has their own", async () => {
  const [first, bob, second] = [await remembered(ANN), await remembered(BOB), await newTab(ANN)];
  const deeper = { id: ANN, depth: 2 };
  await Promise.all([first.storeRecords("finding", [deeper]), second.storeRecords("finding", [{ id: "new" }])]);
  expect(await first.readRecords("finding")).toEqual([deeper, { id: "new" }]);
  expect(await bob.readRecords("finding")).toEqual([{ id: BOB }]);
});

test("a busy store reads as a failure, not as empty, and a write waits for it", async () => {
  const tab = await remembered(ANN);
  const release = await holdBusy();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const reads = Promise.allSettled([tab.readRecords("finding"), tab.batchesOf(ANN)]);
  const write = tab.storeRecords("finding", [{ id: "new" }]);
  vi.advanceTimersByTime(60_000);
  expect(await reads).toMatchObject([{ reason: { name: "TimeoutError" } }, { reason: { name: "TimeoutError" } }]);
  release();
  await write;
  expect(await tab.readRecords("finding")).toEqual([{ id: ANN }, { id: "new" }]);
});

test.each([
  ["put", "QuotaExceededError", 1],
  ["getAll", "UnknownError", 0],
] as const)("when %s fails with %s, nothing changes", async (method, name, after) => {
  const tab = await remembered(ANN);
  const before = await contents();
  const bob = await newTab(BOB);
  for (const work of [
    () => bob.rememberWith(batch(`${BOB}/all`, "b")),
    () => tab.storeRecords("finding", [{ id: "one" }, { id: "two" }]),
  ]) {
    const mend = spoil(method, name, after);
    await expect(work()).rejects.toMatchObject({ name });
    mend();
    expect([await contents(), tab.remembering.value]).toEqual([before, true]);
  }
});

test("a store that is full and cannot be counted is not deleted", async () => {
  const tab = await remembered(ANN);
  const before = await contents();
  await tab.visit([BOB]);
  const mends = [spoil("put", "QuotaExceededError"), spoil("count", "UnknownError")];
  await expect(tab.rememberWith()).rejects.toMatchObject({ name: "QuotaExceededError" });
  for (const mend of mends) mend();
  expect(await contents()).toEqual(before);
});

test("a visit to one of a player's accounts does not shrink them, and remembering another adds it", async () => {
  await remembered(ANN, FILES);
  const tab = await newTab(ANN);
  await tab.receive([]);
  expect(tab.player.value?.sources).toEqual([ANN, FILES]);
  await tab.visit([ANN, ANN_TOO], "promise=gam&hours=4");
  await tab.rememberWith();
  expect(tab.players.value).toMatchObject([
    { sources: [ANN, FILES, ANN_TOO], settings: { ...COMMITMENT, hours: ["4"] } },
  ]);
});

test("players are forgotten one by one, and the last leaves no database", async () => {
  const [ann, bob] = [await remembered(ANN, FILES), await remembered(BOB)];
  const behind = await newTab(ANN);
  await ann.forget(ann.player.value!);
  await behind.storeRecords("finding", [{ id: "late" }]);
  await behind.receive([batch(`${ANN}/all`, "late")]);
  expect(JSON.stringify(await contents())).not.toMatch(/"chesscom:ann["/]|files:|late/);
  expect([await batchKeys(), await bob.readRecords("finding")]).toEqual([[`${BOB}/all`], [{ id: BOB }]]);
  await bob.forget(bob.player.value!);
  expect([await contents(), bob.remembering.value]).toEqual([null, false]);
});

test("a removed source takes its games and all that came from them alone", async () => {
  const tab = await remembered(ANN, ANN_TOO, FILES);
  await tab.receive([batch(`${FILES}/copy`, ANN)]);
  await tab.storeRecords("finding", [{ id: `look:in ${FILES}` }, { id: `look:in ${ANN}` }, { id: "look:in all" }]);
  await tab.storeRecords("finding", [{ id: `review:${FILES}` }, { id: `review:${ANN}` }]);
  const answers = [ANN, FILES].flatMap((game) => [
    { id: `1 better:${game}#4`, game },
    { id: `2 better:repeat#in ${game}`, game: "repeat" },
  ]);
  await tab.addRecords("answer", answers);
  await tab.removeGames(FILES);
  await tab.visit([ANN, ANN_TOO]);
  expect(await batchKeys()).toEqual([`${ANN}/all`, `${ANN_TOO}/all`]);
  expect(await tab.readRecords("finding")).toEqual(
    [ANN, ANN_TOO, "look:in all", `look:in ${ANN}`, `review:${ANN}`].map((id) => ({ id })),
  );
  expect(await tab.readRecords("answer")).toEqual(answers.slice(0, 2));
  expect(tab.players.value).toMatchObject([{ sources: [ANN, ANN_TOO], settings: COMMITMENT }]);
});

test("a removed file takes what came from it, and the last takes the player", async () => {
  const tab = await remembered(FILES);
  await tab.receive([batch(`${FILES}/second`, "b")]);
  await tab.storeRecords("finding", [{ id: "b" }]);
  await tab.removeGames(`${FILES}/all`);
  expect([await batchKeys(), await tab.readRecords("finding")]).toEqual([[`${FILES}/second`], [{ id: "b" }]]);
  await tab.removeGames(`${FILES}/second`);
  expect(await contents()).toBeNull();
});

test("two players who are remembered together become one, with the state of both", async () => {
  const ann = await remembered(ANN);
  await (await remembered(ANN_TOO)).changeSetting("limit", ["games:3"]);
  await ann.visit([ANN, ANN_TOO]);
  await ann.rememberWith();
  expect(ann.players.value).toMatchObject([{ settings: { ...COMMITMENT, limit: ["games:3"] } }]);
  expect(await ann.readRecords("finding")).toEqual([{ id: ANN }, { id: ANN_TOO }]);
  await ann.forget(ann.player.value!);
  expect(await contents()).toBeNull();
});

test("a file that may be someone else's waits for Remember", async () => {
  const tab = await remembered(FILES);
  const other = batch(`${FILES}/other`, "b");
  await tab.receive([other], [other.key]);
  expect([await batchKeys(), tab.unstoredFiles.value]).toEqual([[`${FILES}/all`], [other.key]]);
  await tab.rememberWith(other);
  expect([await batchKeys(), tab.unstoredFiles.value]).toEqual([[`${FILES}/all`, other.key], []]);
});

test("an answer from the games of an account that was only looked at is stored only with that account", async () => {
  const tab = await remembered(ANN);
  await tab.visit([ANN, BOB]);
  await tab.addRecords(
    "answer",
    [ANN, BOB].map((game) => ({ id: game, game })),
  );
  await tab.visit([ANN]);
  expect(await tab.readRecords("answer")).toEqual([{ id: ANN, game: ANN }]);
  await tab.visit([BOB]);
  await tab.rememberWith(batch(`${BOB}/all`, BOB));
  expect(await tab.readRecords("answer")).toEqual([{ id: BOB, game: BOB }]);
});

test("a stored part past the limit is left unread, and stays", async () => {
  const tab = await remembered(ANN);
  const database = await openDB("tiltclock");
  await database.put("batches", { ...batch(`${ANN}/all`, "a"), parts: [" ".repeat(20_000_001)] });
  database.close();
  const holder = { key: ANN, held: signal(new Map()), hold: vi.fn() };
  await tab.loadGames(holder, new AbortController().signal, false);
  expect(holder.hold).not.toHaveBeenCalled();
  expect([tab.storeProblem.value, await batchKeys()]).toEqual([expect.stringContaining("20 MB"), [`${ANN}/all`]]);
});
