import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Failure } from "../failure";
import { withRetries, type RetryOptions } from "./retry";

const RETRIES = { server: [1, 3], timeout: [2] };

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const failures = (...codes: string[]) => codes.map((code) => new Failure(code, "It failed."));

/** Retry a request that throws each of `errors` and then succeeds. Gives its outcome and the second of each try. */
async function retried(errors: Error[], options: Partial<RetryOptions> = {}) {
  const triesS: number[] = [];
  function request() {
    const error = errors[triesS.push(Date.now() / 1000) - 1];
    return error ? Promise.reject(error) : Promise.resolve("games");
  }
  const { signal } = new AbortController();
  const outcome = withRetries(request, RETRIES, { signal, ...options }).catch((error: unknown) => error);
  await vi.runAllTimersAsync();
  return { outcome: await outcome, triesS };
}

test("it waits as the table says", async () => {
  expect(await retried(failures("server", "server"))).toEqual({ outcome: "games", triesS: [0, 1, 4] });
});

test("it gives up with the last failure when the waits run out", async () => {
  const errors = failures("server", "server", "server");
  const { outcome, triesS } = await retried(errors);
  expect(outcome).toBe(errors[2]);
  expect(triesS).toEqual([0, 1, 4]);
});

test("failures of different codes count together", async () => {
  expect(await retried(failures("server", "timeout"))).toMatchObject({ outcome: { code: "timeout" }, triesS: [0, 1] });
});

test.each([
  ["a code that is not in the table", new Failure("gone", "Gone.")],
  ["an error that is no Failure", Object.assign(new TypeError("bug"), { code: "server" })],
])("%s is final", async (_, error) => {
  expect(await retried([error])).toEqual({ outcome: error, triesS: [0] });
});

test("a failure after progress counts as the first", async () => {
  let arrived = 0;
  const result = await retried(failures("server", "server", "server"), { progress: () => arrived++ });
  expect(result).toEqual({ outcome: "games", triesS: [0, 1, 2, 3] });
});

test("it says why it waits, and when it goes on", async () => {
  const onWait = vi.fn();
  await retried(failures("server"), { onWait });
  expect(onWait.mock.calls).toEqual([["It failed. Trying again…"], [null]]);
});

test("it sits out a rest, even one that grows meanwhile", async () => {
  let untilMs = 60_000;
  setTimeout(() => (untilMs = 90_000), 30_000);
  const onWait = vi.fn();
  const { triesS } = await retried(failures("server"), { onWait, restMs: () => Math.max(0, untilMs - Date.now()) });
  expect(triesS).toEqual([0, 90]);
  expect(onWait).toHaveBeenCalledWith("It failed. Trying again in a minute…");
});

test("an abort ends the wait, and nothing more is asked", async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 500);
  const result = await retried(failures("server"), { signal: controller.signal });
  expect(result).toMatchObject({ outcome: { name: "AbortError" }, triesS: [0] });
});
