import { beforeEach, expect, test, vi } from "vitest";
import { holdBusy, newDevice, newTab, spoil } from "../player/testing";

vi.mock("../../lib/python/client", () => ({ python: {} }));

const ANN = "chesscom:ann";
const STORED = { limit: ["games:3"], promise: ["games:2"], from: ["2024-03-01T21:30"], tz: ["Asia/Tokyo"] };

/** Ann's page at this address. */
async function visit(fragment = "") {
  const tab = await newTab();
  await tab.visit([ANN], fragment);
  return { ...tab, ...(await import("./limit")) };
}

const stored = async () => (await newTab(ANN)).player.value?.settings;

beforeEach(async () => {
  newDevice();
  await (await visit("limit=games:3&promise=games:2&from=2024-03-01T21:30&tz=Asia/Tokyo")).rememberWith();
});

test("the device fills in what the address leaves out", async () => {
  const page = await visit("limit=losses:1");
  expect(Object.fromEntries(page.params.value)).toEqual({
    limit: "losses:1",
    promise: "games:2",
    from: "2024-03-01T21:30",
    tz: "Asia/Tokyo",
  });
  expect([page.whereIs("limit"), page.whereIs("commitment")]).toEqual(["other", "device"]);
});

test("an address that agrees with the device is left alone", async () => {
  const page = await visit();
  const filled = page.params.value;
  await page.catchUp();
  expect(page.params.value).toBe(filled);
});

test("a cut-off link changes nothing stored, even when something else is set on its page", async () => {
  const page = await visit("promise=gam&tz=Asia/To&colour=white");
  expect(await stored()).toEqual(STORED);
  page.setParams({ hours: "4" });
  await page.setLimit("games:5");
  expect(await stored()).toEqual({ ...STORED, hours: ["4"], limit: ["games:5"] });
  page.showStored("commitment");
  expect([page.chosen("promise"), page.whereIs("commitment")]).toEqual(["games:2", "device"]);
});

test("an older tab neither ends nor replaces a newer commitment", async () => {
  const [ending, replacing, newer] = [await visit(), await visit(), await visit()];
  await newer.commit("losses:1", "2024-04-01T10:00");
  await ending.commit("", "");
  await replacing.commit("games:9", "2024-04-02T10:00");
  expect(await stored()).toEqual({ ...STORED, promise: ["losses:1"], from: ["2024-04-01T10:00"] });
  expect(replacing.whereIs("commitment")).toBe("other");
});

test("a commitment that is ended stays ended, in a tab that was showing it too", async () => {
  const [other, page] = [await visit(), await visit()];
  const ended = page.commit("", "");
  await Promise.resolve();
  expect(page.chosen("promise")).toBe("");
  await ended;
  await other.catchUp();
  expect([other.chosen("promise"), await stored()]).toEqual(["", { limit: STORED.limit, tz: STORED.tz }]);
});

test("a limit that is set while the store is busy leaves the commitment alone", async () => {
  const page = await visit();
  const release = await holdBusy();
  const set = page.setLimit("games:5");
  expect(page.whereIs("limit")).toBe("storing");
  release();
  await set;
  expect([page.whereIs("limit"), await stored()]).toEqual(["device", { ...STORED, limit: ["games:5"] }]);
});

test("a start is restated on the device only from the same commitment in the same zone", async () => {
  await (await visit("tz=UTC")).restateStart("2024-03-01T21:30:00Z");
  await (await visit("promise=games:9&from=2024-03-01T21:30")).restateStart("2024-03-01T12:30:00Z");
  expect(await stored()).toEqual(STORED);
  await (await visit()).restateStart("2024-03-01T12:30:00Z");
  expect(await stored()).toEqual({ ...STORED, from: ["2024-03-01T12:30:00Z"] });
});

test("a limit that the database refuses stays on the page, and is stored with the next change", async () => {
  const page = await visit();
  const mend = spoil("put", "QuotaExceededError");
  await page.setLimit("games:5");
  expect([page.chosen("limit"), page.storeProblem.value]).toEqual(["games:5", expect.stringContaining("no room")]);
  mend();
  page.setParams({ hours: "4" });
  await page.flush();
  expect([page.storeProblem.value, await stored()]).toEqual(["", { ...STORED, limit: ["games:5"], hours: ["4"] }]);
});
