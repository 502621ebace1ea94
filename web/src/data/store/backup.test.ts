import { gunzipSync, gzipSync } from "node:zlib";
import { beforeEach, expect, test } from "vitest";
import { batch, contents, newDevice, newTab, spoil } from "./testing";

const [ANN, FILES, BOB] = ["chesscom:ann", "files:abc", "lichess:bob"];

async function backupOfTwoPlayers(): Promise<Blob> {
  const tab = await newTab(ANN, FILES);
  const many = Array.from({ length: 20_000 }, (_, index) => `é\n${index}`); // a line of several chunks
  const batches = [batch(`${ANN}/2024/01`, "a"), batch(`${FILES}/Zürich ♞.pgn`, ...many)];
  await tab.enrol([ANN, FILES], batches, { limit: ["games:2"], tz: ["Asia/Tokyo"] });
  await tab.keepFindings([{ id: "a", found: [1, null] } as { id: string }]);
  await tab.enrol([BOB], [batch(`${BOB}/all`, "b")], { hours: ["3"] });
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
  await tab.enrol([FILES, ANN], [batch(`${ANN}/2024/01`, "a", "later")], { limit: ["games:5"] });
  await tab.keepFindings([{ id: "a" }]);
  await tab.restoreBackup(file);
  expect(tab.players.value).toHaveLength(2);
  expect(tab.player.value?.settings).toEqual({ limit: ["games:5"], tz: ["Asia/Tokyo"] });
  expect([await tab.keptFindings(), (await tab.batchesOf(ANN))[0]?.games]).toEqual([[{ id: "a" }], 2]);
});

test("a backup of version 1 opens", async () => {
  const lines = [
    `{"format":"tiltclock-backup","version":1}`,
    `{"player":{"version":1,"id":"7","sources":["lichess:bob"],"settings":{"hours":["3"]},"seen":1}}`,
    `{"finding":{"id":"b"}}`,
    `{"batch":{"key":"lichess:bob/all","games":1,"cursor":null}}`,
    `{"part":"one"}`,
    `{"end":true}\n`,
  ];
  const tab = await newTab(BOB);
  await tab.restoreBackup(new Blob([gzipSync(lines.join("\n"))]));
  expect([tab.player.value?.settings, await tab.keptFindings()]).toEqual([{ hours: ["3"] }, [{ id: "b" }]]);
  expect((await contents())?.batches).toEqual([{ key: `${BOB}/all`, games: 1, cursor: null, parts: ["one"] }]);
});

type Spoiler = (bytes: Buffer) => Uint8Array | string;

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

test("answers go into the backup, add to the device's own, and leave with their game or their player", async () => {
  const answer = (id: string, game: string) => ({ version: 1, id, game });
  const sources = ["chesscom:ann", "lichess:ann"];
  const first = await newTab(...sources);
  await first.enrol(sources, [batch("chesscom:ann/2024/01", "c"), batch("lichess:ann/all", "l")], {});
  await first.keepOwned("answer", [answer("1", "c"), answer("2", "l")]);
  const file = await first.makeBackup();

  newDevice();
  const second = await newTab(...sources);
  await second.enrol(sources, [], {});
  await second.keepOwned("answer", [answer("3", "repeat")]);
  await second.restoreBackup(file);
  expect(await second.readOwned("answer")).toEqual([answer("1", "c"), answer("2", "l"), answer("3", "repeat")]);
  await second.forgetSource(second.player.value!, "lichess:ann");
  expect(await second.readOwned("answer")).toEqual([answer("1", "c"), answer("3", "repeat")]);
  await second.forgetPlayer(second.players.value[0]!);
  expect(await contents()).toBeNull();
});
