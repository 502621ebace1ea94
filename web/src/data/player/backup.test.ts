import { gunzipSync, gzipSync } from "node:zlib";
import { beforeEach, expect, test, vi } from "vitest";
import { batch, contents, newDevice, newTab, part, spoil } from "./testing";

vi.mock("../../lib/python/client", () => ({ python: {} }));

const [ANN, FILES, BOB] = ["chesscom:ann", "files:abc", "lichess:bob"];

async function backupOfTwoPlayers(): Promise<Blob> {
  const tab = await newTab(ANN, FILES);
  const many = Array.from({ length: 20_000 }, (_, index) => `é\n${index}`); // a line of several chunks
  const batches = [batch(`${ANN}/2024/01`, "a"), batch(`${FILES}/Zürich ♞.pgn`, ...many)];
  batches.push({ ...batch(`${ANN}/2024/02`, "b", "c"), parts: [part("b"), part("c")] });
  await tab.visit([ANN, FILES], "limit=games:2&tz=Asia/Tokyo");
  await tab.rememberWith(...batches);
  await tab.storeRecords("finding", [{ id: "a", found: [1, null] } as { id: string }]);
  await tab.visit([BOB], "hours=3");
  await tab.rememberWith(batch(`${BOB}/all`, "b"));
  return tab.makeBackup();
}

beforeEach(newDevice);

test("a backup restores everything on another device, and restoring twice adds nothing", async () => {
  const file = await backupOfTwoPlayers();
  const before = await contents();
  newDevice();
  const tab = await newTab(ANN);
  await tab.restoreBackup(file);
  expect([await contents(), tab.remembering.value]).toEqual([before, true]);
  await tab.restoreBackup(file);
  expect(await contents()).toEqual(before);
});

test("what the device already has stays", async () => {
  const file = await backupOfTwoPlayers();
  newDevice();
  const tab = await newTab(ANN, FILES);
  await tab.visit([FILES, ANN, "lichess:ann"], "limit=games:5");
  await tab.rememberWith(batch(`${ANN}/2024/01`, "a", "later"), batch(`${ANN}/2024/02`, "only here"));
  await tab.storeRecords("finding", [{ id: "a" }]);
  await tab.restoreBackup(file);
  expect(tab.players.value).toHaveLength(2);
  expect(tab.player.value?.settings).toEqual({ limit: ["games:5"], tz: ["Asia/Tokyo"] });
  expect([await tab.readRecords("finding"), (await tab.batchesOf(ANN))[0]?.games]).toEqual([[{ id: "a" }], 2]);
  expect((await tab.batchesOf(ANN))[1]).toMatchObject({ games: 3, parts: [part("b"), part("c"), part("only here")] });
});

test("a backup of version 1 opens", async () => {
  const lines = [
    `{"format":"tiltclock-backup","version":1}`,
    `{"player":{"version":1,"id":"7","sources":["lichess:bob"],"settings":{"hours":["3"]},"seen":1}}`,
    `{"finding":{"id":"b"}}`,
    `{"batch":{"key":"lichess:bob/all","games":1,"cursor":null}}`,
    JSON.stringify({ part: part("b") }),
    `{"end":true}\n`,
  ];
  const tab = await newTab(BOB);
  await tab.restoreBackup(new Blob([gzipSync(lines.join("\n"))]));
  expect([tab.player.value?.settings, await tab.readRecords("finding")]).toEqual([{ hours: ["3"] }, [{ id: "b" }]]);
  expect((await contents())?.batches).toEqual([{ key: `${BOB}/all`, games: 1, cursor: null, parts: [part("b")] }]);
});

type Spoiler = (bytes: Buffer) => Uint8Array | string;

function bomb(): Buffer {
  const lines = Buffer.alloc(401e6, `${" ".repeat(9999)}\n`);
  lines.write('{"format":"tiltclock-backup","version":1}\n');
  return gzipSync(lines, { level: 1 });
}

const edited = (from: string | RegExp, to: string) => (bytes: Buffer) =>
  gzipSync(gunzipSync(bytes).toString().replace(from, to));

test.each<[string, Spoiler, string]>([
  ["empty", () => "", "not a Tilt Clock backup"],
  ["a PGN", () => '[Event "?"]', "not a Tilt Clock backup"],
  ["another gzip", () => gzipSync('[Event "?"]\n'), "not a Tilt Clock backup"],
  ["cut off", (bytes) => bytes.subarray(0, -200), "damaged or cut off"],
  ["one bit out", (bytes) => bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 1 : byte)), "damaged"],
  ["without its end", edited('{"end":true}\n', ""), "damaged"],
  ["without a player", edited(/\{"player".*"lichess:bob".*\n/, ""), "damaged"],
  ["without a batch's games", edited(/\{"part".*\n/, ""), "damaged"],
  ["without a batch's last part", edited(`${JSON.stringify({ part: part("c") })}\n`, ""), "damaged"],
  ["with half a part", edited(JSON.stringify(part("a")), JSON.stringify(part("a").slice(0, 30))), "damaged"],
  ["too large", (bytes) => Buffer.concat([bytes, Buffer.alloc(100e6)]), "limit of 100 MB for the file"],
  ["too large unpacked", () => bomb(), "limit of 400 MB unpacked"],
  ["of too long a line", edited('{"end"', `${" ".repeat(25e6)}{"end"`), "limit of 25 MB for one line"],
  ["of too large a record", edited('"found"', `"x":"${"x".repeat(1e6)}","found"`), "limit of 1 MB for one record"],
  ["of too many lines", edited('{"end"', `${"\n".repeat(5e5)}{"end"`), "limit of 500,000 lines"],
  ["nested too deeply", edited("[1,null]", "[".repeat(1e5) + "]".repeat(1e5)), "limit of 300 levels of brackets"],
  ["of the wrong shape", edited('["3"]', "3"), "damaged"],
  ["newer", edited('"version":1', '"version":2'), "from a newer Tilt Clock"],
])("a file that is %s is refused, and nothing changes", async (_, spoiler, cause) => {
  const bytes = Buffer.from(await (await backupOfTwoPlayers()).arrayBuffer());
  newDevice();
  const tab = await newTab();
  await expect(tab.restoreBackup(new Blob([spoiler(bytes) as BlobPart]))).rejects.toThrow(cause);
  expect(await contents()).toBeNull();
});

test("a restore that runs out of room leaves nothing half done", async () => {
  const file = await backupOfTwoPlayers();
  newDevice();
  const tab = await newTab();
  spoil("put", "QuotaExceededError", 4);
  await expect(tab.restoreBackup(file)).rejects.toMatchObject({ name: "QuotaExceededError" });
  expect(await contents()).toBeNull();
});

test("games that are damaged on the device do not spoil its backup", async () => {
  const tab = await newTab(ANN);
  const short = { ...batch(`${ANN}/short`, "a"), games: 2 };
  await tab.rememberWith(short, { ...batch(`${ANN}/damaged`, "b"), parts: ["{"] });
  const file = await tab.makeBackup();
  newDevice();
  await (await newTab()).restoreBackup(file);
  expect((await contents())?.batches).toEqual([{ ...short, games: 1 }]);
});

test("a backup is told from other files by its content", async () => {
  const [file, { isBackup }] = [await backupOfTwoPlayers(), await newTab()];
  const others = ["", '[Event "?"]', gzipSync('[Event "?"]\n')].map((bytes) => new Blob([bytes]));
  expect(await Promise.all([file, ...others].map(isBackup))).toEqual([true, false, false, false]);
});
