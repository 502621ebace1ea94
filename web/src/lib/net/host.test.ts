import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { doubtConnection, importCode } from "./host";

let connected: boolean;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("navigator", { onLine: true });
  vi.stubGlobal("fetch", () => (connected ? Promise.resolve(new Response()) : Promise.reject(new TypeError())));
});
afterEach(() => vi.useRealTimers());

test("after a request has failed, no module is asked for until the host answers", async () => {
  const load = vi.fn(() => Promise.resolve("code"));
  connected = false;
  doubtConnection();
  const loading = importCode(load);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(load).not.toHaveBeenCalled();
  connected = true;
  await vi.advanceTimersByTimeAsync(5000);
  expect(await loading).toBe("code");
});

test("a module that is the first thing to fail is asked for again once the host answers", async () => {
  connected = false;
  const loading = importCode(() => (connected ? Promise.resolve("code") : Promise.reject(new TypeError())));
  await vi.advanceTimersByTimeAsync(60_000);
  connected = true;
  await vi.advanceTimersByTimeAsync(5000);
  expect(await loading).toBe("code");
});

test("a module that a working host does not have is a failure", async () => {
  connected = true;
  await expect(importCode(() => Promise.reject(new TypeError("gone")))).rejects.toThrow("gone");
});
