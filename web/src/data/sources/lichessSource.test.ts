import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LichessSource } from "./lichessSource";

interface Game {
  id: string;
  createdAt: number;
}

/** What goes wrong with one export: a status, or an end after some lines that is clean, mid-line or by Cancel. */
type Fault = { status: number } | { lines: number; then: "end" | "cut" | "cancel" };

/** The id of every line that the worker was given, repeats included. */
const delivered = vi.hoisted((): string[] => []);

vi.mock("../../lib/python/client", () => {
  function call(_op: string, _args: object, { data }: { data: Uint8Array }) {
    const lines = new TextDecoder().decode(data).split("\n");
    delivered.push(...lines.map((line) => (JSON.parse(line) as Game).id));
    return Promise.resolve(new Set(delivered).size);
  }
  return { python: { call } };
});

/** Newest first. Three of them share a millisecond. */
const HISTORY = Object.entries({ a: 500, b: 400, c: 300, d: 300, é: 300, f: 200, g: 100 }).map(([id, createdAt]) => ({
  id,
  createdAt,
}));
const ALL = HISTORY.map(({ id }) => id);

let games: Game[];
let faults: Fault[];
let spans: { since?: number; until?: number }[];
let askedMs: number[];
let download: AbortController;

/** A byte at a time, so that every line and every wide character is split. */
function streamOf(text: string, atEnd: (stream: ReadableStreamDefaultController) => void): ReadableStream {
  const bytes = new TextEncoder().encode(text);
  let at = 0;
  const pull = (stream: ReadableStreamDefaultController) =>
    at < bytes.length ? stream.enqueue(bytes.slice(at, ++at)) : atEnd(stream);
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

/** Answers as Lichess does: `since` is inclusive, `until` is exclusive, and a stream has no end marker. */
function lichess(url: string): Response {
  const { pathname, searchParams } = new URL(url);
  if (!pathname.includes("/games/")) return Response.json({ count: { all: games.length } });
  const [since, until] = ["since", "until"].map((name) => Number(searchParams.get(name)) || undefined);
  spans.push({ since, until });
  askedMs.push(Date.now());
  const fault = faults.shift() ?? { lines: Infinity, then: "end" };
  if ("status" in fault) return new Response("", fault);
  const lines = games
    .filter(({ createdAt }) => createdAt >= (since ?? 0) && createdAt < (until ?? Infinity))
    .map((game) => `${JSON.stringify(game)}\n`);
  const text = lines.slice(0, fault.lines).join("") + (fault.then === "cut" ? '{"id":"cut","crea' : "");
  return new Response(
    streamOf(text, (stream) => {
      if (fault.then !== "cancel") return stream.close();
      download.abort();
      stream.error(download.signal.reason);
    }),
  );
}

// The clock only goes forward from test to test, because a rest after a 429 outlives its source.
let nowMs = 0;

beforeEach(() => {
  vi.useFakeTimers({ now: (nowMs += 3_600_000) });
  vi.stubGlobal("fetch", lichess);
  [games, faults, spans, askedMs] = [[...HISTORY], [], [], []];
  delivered.length = 0;
});
afterEach(() => vi.useRealTimers());

async function load(source = new LichessSource("subject"), { retrying = false } = {}): Promise<LichessSource> {
  download = new AbortController();
  const loading = source.load({ signal: download.signal, alive: new AbortController().signal, retrying });
  await Promise.all([loading, vi.runAllTimersAsync()]);
  return source;
}

/** A later visit's source, which knows only what the store kept of an earlier one. */
function returning(earlier: LichessSource): LichessSource {
  const source = new LichessSource("subject");
  for (const [key, { games, cursor }] of earlier.held.value) source.hold(key, games, structuredClone(cursor));
  spans = [];
  return source;
}

const waitsS = () => askedMs.slice(1).map((ms, index) => (ms - askedMs[index]!) / 1000);

test("a whole stream takes one request, however its bytes are split", async () => {
  const source = await load();
  expect(delivered).toEqual(ALL);
  expect(spans).toEqual([{}]);
  expect(source.games.value).toBe(ALL.length);
  expect(source.shortfall.value).toBeNull();
});

test.each(["end", "cut"] as const)("after an early %s it resumes just above the oldest whole line", async (then) => {
  faults = [{ lines: 2, then }];
  await load();
  expect(spans).toEqual([{}, { until: 401 }]);
  expect(delivered).toEqual(ALL);
});

test("games that share a millisecond are neither lost nor repeated", async () => {
  faults = [
    { lines: 3, then: "cut" },
    { lines: 2, then: "cut" },
  ];
  await load();
  expect(spans).toEqual([{}, { until: 301 }, { until: 301 }]);
  expect(delivered).toEqual(ALL);
});

test("a stream that keeps breaking goes on while it brings games", async () => {
  games = HISTORY.map(({ id }, index) => ({ id, createdAt: 900 - index }));
  faults = Array<Fault>(5).fill({ lines: 2, then: "cut" });
  await load();
  expect(waitsS()).toEqual([1, 1, 1, 1, 1]);
  expect(delivered).toEqual(ALL);
});

test("one that brings nothing new is given up, and Retry goes on from there", async () => {
  faults = Array<Fault>(4).fill({ lines: 1, then: "cut" });
  const source = new LichessSource("subject");
  await expect(load(source)).rejects.toMatchObject({ code: "cut_off" });
  expect(waitsS()).toEqual([1, 3, 10]);
  expect(delivered).toEqual(["a"]);
  await load(source, { retrying: true });
  expect(delivered).toEqual(ALL);
});

test("a 429 brings a full minute of silence", async () => {
  faults = [{ status: 429 }];
  await load();
  expect(waitsS()).toEqual([60]);
  expect(delivered).toEqual(ALL);
});

test("a return visit asks only for newer games", async () => {
  const source = returning(await load());
  games.unshift({ id: "new", createdAt: 501 });
  await load(source);
  expect(spans).toEqual([{ since: 501 }]);
  expect(delivered).toEqual([...ALL, "new"]);
});

test("a download that was stopped stays so on a return visit, until the rest is asked for", async () => {
  faults = [{ lines: 3, then: "cancel" }];
  const source = await load(returning(await load()));
  expect(spans).toEqual([{ since: 501 }]);
  expect(source.shortfall.value?.text).toBe("Stopped at your newest 3 of 7 Lichess games.");
  await load(returning(source), { retrying: true });
  expect(spans).toEqual([{ since: 501 }, { until: 301 }]);
  expect(delivered).toEqual(ALL);
});

test("a gap between two visits is filled on the next, from both ends", async () => {
  const second = returning(await load());
  games.unshift({ id: "newest", createdAt: 700 }, { id: "newer", createdAt: 600 });
  faults = [{ lines: 1, then: "cancel" }];
  await load(returning(await load(second)));
  expect(spans).toEqual([{ since: 701 }, { since: 501, until: 701 }]);
  expect(delivered).toEqual([...ALL, "newest", "newer"]);
});

test("a refresh makes one request, and none before there are games", async () => {
  const { signal } = new AbortController();
  await new LichessSource("subject").refresh(signal);
  expect(spans).toEqual([]);
  const source = returning(await load());
  games.unshift({ id: "new", createdAt: 600 });
  await source.refresh(signal);
  await source.refresh(signal);
  expect(spans).toEqual([{ since: 501 }, { since: 601 }]);
  expect(delivered).toEqual([...ALL, "new"]);
});
