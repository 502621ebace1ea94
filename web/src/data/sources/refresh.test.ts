import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { newDevice, newTab } from "../player/testing";

const calls: string[] = [];

vi.mock("../../lib/python/client", () => ({
  python: {
    call(op: string, _args: object, { data }: { data?: Uint8Array } = {}) {
      calls.push(op);
      const month = data && (JSON.parse(new TextDecoder().decode(data)) as { games: unknown[] });
      return Promise.resolve(month?.games.length ?? null);
    },
  },
}));

/** Midnight in California. */
const TURN_MS = Date.parse("2024-02-01T08:00Z");
const MINUTE_MS = 60_000;

let months: Record<string, string[]>;
let requests: string[];

beforeEach(() => {
  newDevice();
  months = { "2024/01": ["first"] };
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.stubGlobal("fetch", (url: string, { cache }: RequestInit) => {
    requests.push(`${url.slice(-7)} ${cache}`);
    return Response.json({ archives: Object.keys(months), games: months[url.slice(-7)] ?? [] });
  });
});
afterEach(() => vi.useRealTimers());

/** A page that loaded Ann's games at this time, with a way to check at a later one and see what was asked. */
async function loaded(atMs: number) {
  vi.setSystemTime(atMs);
  requests = [];
  const [tab, route, page] = [await newTab(), await import("../../lib/route"), await import("./search")];
  route.params.value = new URLSearchParams("chesscom=ann");
  page.restart();
  await vi.waitUntil(() => page.search.value.status === "loaded");
  async function check(laterMs: number) {
    vi.setSystemTime(laterMs);
    [requests, calls.length] = [[], 0];
    await page.refreshLatest();
    return requests;
  }
  return { ...tab, ...page, check };
}

test("a check that brings nothing new redoes nothing", async () => {
  const page = await loaded(TURN_MS - 60 * MINUTE_MS);
  await page.check(TURN_MS - 59 * MINUTE_MS);
  expect([calls, page.gamesVersion.value]).toEqual([[], 1]);
  months["2024/01"] = ["first, with its accuracy"];
  await page.check(TURN_MS - 58 * MINUTE_MS);
  expect(page.gamesVersion.value).toBe(1);
  months["2024/01"].push("second");
  await page.check(TURN_MS - 57 * MINUTE_MS);
  expect([page.gameCount.value, page.gamesVersion.value]).toEqual([2, 2]);
});

test("the browser never keeps a month, which Forget could not clear", async () => {
  const page = await loaded(TURN_MS - 60 * MINUTE_MS);
  expect(await page.check(TURN_MS - 59 * MINUTE_MS)).toEqual(["2024/01 no-store"]);
  await page.rememberWith();
  expect(await page.check(TURN_MS - 58 * MINUTE_MS)).toEqual(["2024/01 no-store"]);
});

test("a game that is listed after its month has turned still comes", async () => {
  const page = await loaded(TURN_MS - MINUTE_MS);
  await page.check(TURN_MS + MINUTE_MS);
  months["2024/01"]!.push("late");
  expect(await page.check(TURN_MS + 30 * MINUTE_MS)).toEqual(["2024/01 no-store", "2024/02 no-store"]);
  expect(page.gameCount.value).toBe(2);
  await page.check(TURN_MS + 181 * MINUTE_MS);
  expect(await page.check(TURN_MS + 182 * MINUTE_MS)).toEqual(["2024/02 no-store"]);
});

test("a tab that slept asks for every month since", async () => {
  const page = await loaded(TURN_MS - MINUTE_MS);
  expect((await page.check(Date.parse("2024-03-05"))).join()).toMatch(/^2024.01.*2024.02.*2024.03 no-store$/);
});
