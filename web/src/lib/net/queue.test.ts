import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { inTurn, type Site } from "./queue";

let log: string[];

beforeEach(() => {
  vi.useFakeTimers();
  log = [];
});
afterEach(() => vi.useRealTimers());

const ask = (site: Site, name: string, ms: number) =>
  inTurn(site, async () => {
    log.push(`${name} starts`);
    await new Promise((resolve) => setTimeout(resolve, ms));
    log.push(`${name} ends`);
    return name;
  });

test("a site gets one task at a time, in the order of asking", async () => {
  const results = Promise.all([ask("chesscom", "a", 30), ask("chesscom", "b", 20), ask("chesscom", "c", 10)]);
  await vi.runAllTimersAsync();
  expect(log).toEqual(["a starts", "a ends", "b starts", "b ends", "c starts", "c ends"]);
  expect(await results).toEqual(["a", "b", "c"]);
});

test("one site does not wait for the other", async () => {
  void ask("lichess", "slow", 1000);
  void ask("chesscom", "quick", 10);
  await vi.runAllTimersAsync();
  expect(log).toEqual(["slow starts", "quick starts", "quick ends", "slow ends"]);
});

test("a failure reaches its own caller and frees the site", async () => {
  const failed = inTurn("lichess", () => Promise.reject(new Error("lost")));
  const next = inTurn("lichess", () => Promise.resolve("next"));
  await expect(failed).rejects.toThrow("lost");
  expect(await next).toBe("next");
});
