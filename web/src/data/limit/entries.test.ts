import { beforeEach, expect, test, vi } from "vitest";
import { contents, newDevice, newTab } from "../player/testing";

vi.mock("../../lib/python/client", () => ({ python: {} }));

const ANN = "chesscom:ann";
const NOW_S = 1_700_000_000;

async function visit(fragment = "") {
  const tab = await newTab();
  await tab.visit([ANN], fragment);
  return { ...tab, ...(await import("./entries")) };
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

test("an older address of the same search does not undo one", async () => {
  const page = await visit();
  page.enter("L", 7);
  await page.visit(page.onPage.value, "limit=losses:4");
  expect([page.param("entered"), page.param("limit")]).toEqual([`L${NOW_S}-7`, "losses:4"]);
});

test("another player does not inherit them", async () => {
  const page = await visit(`entered=L${NOW_S}-7`);
  page.enter("L", 7);
  await page.visit(["lichess:bob"], "lichess=bob");
  expect([page.entries.value, page.param("entered")]).toEqual(["", null]);
});

test("a remembered player's reach another tab, and so does Undo", async () => {
  await (await newTab(ANN)).rememberWith();
  const [other, page] = [await visit(), await visit()];
  page.enter("L", 7);
  await vi.waitUntil(async () => (await other.loadPlayers(), other.entries.value === `L${NOW_S}-7`));
  other.undoEntry();
  await vi.waitUntil(async () => (await page.loadPlayers(), !page.entries.value));
  expect(page.player.value?.settings).toEqual({});
});

test("two losses in one second are two, in their order, before and after Remember", async () => {
  const page = await visit();
  for (const result of ["L", "W", "L"] as const) page.enter(result, 7);
  await page.rememberWith();
  expect(page.entries.value).toBe(`L${NOW_S}-7.W${NOW_S}-7.L${NOW_S}-7`);
  page.undoEntry();
  await page.flush();
  expect((await visit()).entries.value).toBe(`L${NOW_S}-7.W${NOW_S}-7`);
});
