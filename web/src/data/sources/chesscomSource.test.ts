import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ChessComSource } from "./chesscomSource";

vi.mock("../../lib/python/client", () => ({ python: { call: () => Promise.resolve(1) } }));

const MONTHS = ["2024/01", "2024/02", "2024/03", "2024/04"];

/** The ends of the paths that fail. */
let down: string[];

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", (url: string) =>
    down.some((end) => url.endsWith(end)) ? new Response("", { status: 503 }) : Response.json({ archives: MONTHS }),
  );
});
afterEach(() => vi.useRealTimers());

/** A visit that knows only what the store kept of an earlier one. */
async function visit(failing: string[], earlier?: ChessComSource): Promise<ChessComSource> {
  const source = new ChessComSource("subject");
  for (const [key, { games, cursor }] of earlier?.held.value ?? []) source.hold(key, games, structuredClone(cursor));
  down = failing;
  const { signal } = new AbortController();
  await Promise.allSettled([source.load({ signal, alive: signal, retrying: false }), vi.runAllTimersAsync()]);
  return source;
}

test("a missing month is still known when the site cannot be reached, and forgotten once it has come", async () => {
  const first = await visit(["2024/02"]);
  expect(first.missing).toEqual({ months: ["2024/02"] });
  expect(first.shortfall.value).toMatchObject({ failure: { code: "server" }, retry: "Retry" });
  expect((await visit(["subject"], first)).missing).toEqual({ months: ["2024/02"], unchecked: true });

  const mended = await visit([], first);
  expect([mended.missing, mended.shortfall.value]).toEqual([{ months: [] }, null]);
  expect((await visit(["subject"], mended)).missing).toEqual({ months: [], unchecked: true });
});

test("an open month that could not be fetched again is missing too", async () => {
  expect((await visit(["2024/04"], await visit([]))).missing).toEqual({ months: ["2024/04"] });
});
