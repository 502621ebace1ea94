import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { batch, contents, holdBusy, newDevice, newTab, spoil } from "./testing";

const [ANN, ANN_TOO, FILES, BOB] = ["chesscom:ann", "lichess:ann", "files:abc", "chesscom:ann2"];
const PROMISE = { promise: ["games:2"], from: ["2024-03-01T21:30"] };

const batchKeys = async () => (await contents())?.batches.map(({ key }) => key);

async function remembered(...sources: string[]) {
  const tab = await newTab(...sources);
  const batches = sources.map((key) => batch(`${key}/all`, key));
  await tab.enrol(sources, batches, PROMISE);
  await tab.keepFindings(sources.map((id) => ({ id })));
  return tab;
}

beforeEach(newDevice);
afterEach(() => void vi.useRealTimers());

test("nothing is stored for someone who did not ask", async () => {
  const tab = await newTab(BOB);
  await tab.keepFindings([{ id: "a" }]);
  await tab.writeBatches([batch(`${BOB}/all`, "a")], [BOB]);
  expect([await tab.keptFindings(), await contents()]).toEqual([[], null]);

  await remembered(ANN);
  const before = await contents();
  const both = await newTab(ANN, BOB);
  await both.keepFindings([{ id: "a" }]);
  await both.writeBatches([batch(`${BOB}/all`, "a")], [ANN, BOB]);
  expect([both.remembering.value, await contents()]).toEqual([false, before]);
});

test("findings are added or replaced by id, from any tab, and each player has their own", async () => {
  const [first, bob, second] = [await remembered(ANN), await remembered(BOB), await newTab(ANN)];
  const deeper = { id: ANN, depth: 2 };
  await Promise.all([first.keepFindings([deeper]), second.keepFindings([{ id: "new" }])]);
  expect(await first.keptFindings()).toEqual([deeper, { id: "new" }]);
  expect(await bob.keptFindings()).toEqual([{ id: BOB }]);
});

test("a busy store reads as a failure, not as empty, and a write waits for it", async () => {
  const tab = await remembered(ANN);
  const release = await holdBusy();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const reads = Promise.allSettled([tab.keptFindings(), tab.batchesOf(ANN)]);
  const write = tab.keepFindings([{ id: "new" }]);
  vi.advanceTimersByTime(60_000);
  expect(await reads).toMatchObject([{ reason: { name: "TimeoutError" } }, { reason: { name: "TimeoutError" } }]);
  release();
  await write;
  expect(await tab.keptFindings()).toEqual([{ id: ANN }, { id: "new" }]);
});

test.each([
  ["put", "QuotaExceededError", 1],
  ["getAll", "UnknownError", 0],
] as const)("when %s fails with %s, nothing changes", async (method, name, after) => {
  const tab = await remembered(ANN);
  const before = await contents();
  for (const work of [
    () => tab.enrol([BOB], [batch(`${BOB}/all`, "b")], {}),
    () => tab.keepFindings([{ id: "one" }, { id: "two" }]),
    () => tab.writeBatches([batch(`${ANN}/more`, "c")], [ANN]),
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
  const mends = [spoil("put", "QuotaExceededError"), spoil("count", "UnknownError")];
  await expect(tab.enrol([BOB], [], {})).rejects.toMatchObject({ name: "QuotaExceededError" });
  for (const mend of mends) mend();
  expect(await contents()).toEqual(before);
});

test("a visit to one of a player's accounts does not shrink them, and remembering another adds it", async () => {
  await remembered(ANN, FILES);
  const tab = await newTab(ANN);
  await tab.writeBatches([], [ANN]);
  expect(tab.player.value?.sources).toEqual([ANN, FILES]);
  await tab.enrol([ANN, ANN_TOO], [], { promise: ["gam"], hours: ["4"] });
  expect(tab.players.value).toMatchObject([{ sources: [ANN, FILES, ANN_TOO], settings: { ...PROMISE, hours: ["4"] } }]);
});

test("players are forgotten one by one, and the last leaves no database", async () => {
  const [ann, bob] = [await remembered(ANN, FILES), await remembered(BOB)];
  const behind = await newTab(ANN);
  await ann.forgetPlayer(ann.player.value!);
  await behind.keepFindings([{ id: "late" }]);
  await behind.writeBatches([batch(`${ANN}/all`, "late")], [ANN]);
  expect(JSON.stringify(await contents())).not.toMatch(/"chesscom:ann["/]|files:|late/);
  expect([await batchKeys(), await bob.keptFindings()]).toEqual([[`${BOB}/all`], [{ id: BOB }]]);
  await bob.forgetPlayer(bob.player.value!);
  expect([await contents(), bob.remembering.value]).toEqual([null, false]);
});

test("removing a source removes its games and their findings, and no others", async () => {
  const tab = await remembered(ANN, ANN_TOO, FILES);
  await tab.writeBatches([batch(`${FILES}/copy`, ANN)], [ANN]);
  await tab.forgetSource(tab.player.value!, FILES);
  expect(await batchKeys()).toEqual([`${ANN}/all`, `${ANN_TOO}/all`]);
  expect(await tab.keptFindings()).toEqual([{ id: ANN }, { id: ANN_TOO }]);
  expect(tab.players.value).toMatchObject([{ sources: [ANN, ANN_TOO], settings: PROMISE }]);
});

test("two players remembered as one stay themselves, and shared games last until the last is forgotten", async () => {
  const ann = await remembered(ANN);
  await remembered(ANN_TOO);
  const both = await newTab(ANN, ANN_TOO);
  await both.enrol([ANN, ANN_TOO], [], {});
  expect(both.players.value).toHaveLength(3);
  await ann.forgetPlayer(ann.player.value!);
  expect(await batchKeys()).toEqual([`${ANN}/all`, `${ANN_TOO}/all`]);
  expect(await both.keptFindings()).toEqual([{ id: ANN }, { id: ANN_TOO }]);
});
