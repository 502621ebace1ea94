import { beforeEach, expect, test, vi } from "vitest";
import { contents, newDevice, newTab } from "../store/testing";

vi.mock("../../lib/python/client", () => ({ python: {} }));

const ANN = "chesscom:ann";
const NOW_S = 1_700_000_000;

async function visit(fragment = "") {
  const tab = await newTab(ANN);
  const [route, entries] = [await import("../../lib/route"), await import("./entries")];
  const move = (_state: null, _title: string, hash: string) => vi.stubGlobal("location", { hash });
  vi.stubGlobal("history", { pushState: move, replaceState: move });
  route.params.value = new URLSearchParams(fragment);
  entries.followEntries();
  return { ...tab, ...route, ...entries, ...(await import("../sources/search")) };
}

beforeEach(() => {
  newDevice();
  vi.spyOn(Date, "now").mockReturnValue(NOW_S * 1000);
});

test("entries go in the address and nowhere else, without old or damaged ones", async () => {
  const page = await visit(`entered=W5-4.D${NOW_S - 60}-7.L17`);
  page.enter("L", 8.5);
  await vi.waitUntil(() => page.param("entered") === `D${NOW_S - 60}-7.L${NOW_S}-8`);
  expect(await contents()).toBeNull();
});

test("another player does not inherit them", async () => {
  const page = await visit(`entered=L${NOW_S}-7`);
  page.params.value = new URLSearchParams("lichess=bob");
  page.searchId.value++;
  await Promise.resolve();
  expect([page.entries.value, page.param("entered")]).toEqual(["", null]);
});

test("a remembered player's reach another tab, and so does Undo", async () => {
  await (await newTab(ANN)).enrol([ANN], [], {});
  const [other, page] = [await visit(), await visit()];
  page.enter("L", 7);
  await vi.waitUntil(async () => (await other.loadPlayers(), other.entries.value === `L${NOW_S}-7`));
  other.undoEntry();
  await vi.waitUntil(async () => (await page.loadPlayers(), !page.entries.value));
  expect(page.player.value?.settings).toEqual({});
});
