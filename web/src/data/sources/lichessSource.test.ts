import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LichessSource } from "./lichessSource";

interface Game {
  id: string;
  createdAt: number;
  status?: string;
}

/** What goes wrong with one export: a status, hidden or not, or an end after some lines that is clean, mid-line or by Cancel. */
type Fault = "no-cors" | { status: number } | { lines: number; then: "end" | "cut" | "cancel" };

/** The id of every line that the worker was given, repeats included. */
const delivered = vi.hoisted((): string[] => []);

vi.mock("../../lib/python/client", () => {
  function call(op: string, _args: object, { data }: { data: Uint8Array }) {
    if (op === "games.oldest_on_lichess") {
      const { id, createdAt } = games.filter(({ id }) => delivered.includes(id)).at(-1)!;
      return Promise.resolve({ until: createdAt + 1, seen: [id] });
    }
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
let listed: number | undefined;
let connected: boolean;

/** A short text comes a byte at a time, so that every line and every wide character is split. */
function streamOf(text: string, atEnd: (stream: ReadableStreamDefaultController) => void): ReadableStream {
  const bytes = new TextEncoder().encode(text);
  const step = Math.ceil(bytes.length / 500);
  let at = 0;
  const pull = (stream: ReadableStreamDefaultController) =>
    at < bytes.length ? stream.enqueue(bytes.slice(at, (at += step))) : atEnd(stream);
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

/** Answers as Lichess does: `since` is inclusive, `until` is exclusive, and a stream has no end marker. */
function lichess(url: string): Response {
  if (!connected) throw new TypeError("Failed to fetch");
  if (!url.startsWith("https://lichess.org/")) return new Response();
  const { pathname, searchParams } = new URL(url);
  if (!pathname.includes("/games/")) return Response.json({ count: { all: listed ?? games.length } });
  const [since, until, max] = ["since", "until", "max"].map((name) => Number(searchParams.get(name)) || undefined);
  spans.push({ since, until });
  askedMs.push(Date.now());
  const fault = faults.shift() ?? { lines: Infinity, then: "end" };
  if (fault === "no-cors") throw new TypeError("Failed to fetch");
  if ("status" in fault) return new Response("", fault);
  const lines = games
    .filter(({ createdAt }) => createdAt >= (since ?? 0) && createdAt < (until ?? Infinity))
    .slice(0, max)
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
  vi.stubGlobal("fetch", (url: string) => Promise.resolve(url).then(lichess));
  [games, faults, spans, askedMs] = [[...HISTORY], [], [], []];
  [listed, connected] = [undefined, true];
  vi.stubGlobal("navigator", { onLine: true });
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

test.each<Fault>([{ status: 429 }, "no-cors"])("a 429 brings a full minute of silence: %j", async (fault) => {
  faults = [fault];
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

test("a long download that was stopped stays so on return visits, until the rest is asked for", async () => {
  [games, faults] = [many(300), [{ lines: 3, then: "cancel" }]];
  const source = await load(returning(await load(returning(await load()))));
  expect(spans).toEqual([{ since: 601 }]);
  expect(source.shortfall.value?.retry).toBe("Get the rest");
  expect(source.missing).toEqual({ older: true, listed: 300, unchecked: false });
  expect((await load(returning(source), { retrying: true })).games.value).toBe(300);
  expect(spans).toEqual([{ since: 601 }, { until: 597 }]);
});

test("one that was stopped near its end is finished on a return visit", async () => {
  faults = [{ lines: 3, then: "cancel" }];
  const source = await load(returning(await load()));
  expect([delivered, source.shortfall.value]).toEqual([ALL, null]);
});

test("a gap between two visits is filled on the next, from both ends", async () => {
  const second = returning(await load());
  games.unshift({ id: "newest", createdAt: 700 }, { id: "newer", createdAt: 600 });
  faults = [{ lines: 1, then: "cancel" }];
  await load(returning(await load(second)));
  expect(spans).toEqual([{ since: 701 }, { since: 501, until: 701 }]);
  expect(delivered).toEqual([...ALL, "newest", "newer"]);
});

test("a refresh with nothing new makes one request, and none before there are games", async () => {
  const { signal } = new AbortController();
  await new LichessSource("subject").refresh(signal);
  expect(spans).toEqual([]);
  const source = returning(await load());
  games.unshift({ id: "new", createdAt: 600 });
  await source.refresh(signal);
  await source.refresh(signal);
  expect(spans).toEqual([{ since: 501 }, { since: 501, until: 601 }, { since: 601 }]);
  expect(delivered).toEqual([...ALL, "new"]);
});

test.each(["end", "cut"] as const)("a refresh with an early %s leaves no gap", async (then) => {
  const [{ signal }, source] = [new AbortController(), await load()];
  games.unshift({ id: "newest", createdAt: 700 }, { id: "newer", createdAt: 600 });
  faults = [{ lines: 1, then }];
  await source.refresh(signal).catch(() => source.refresh(signal));
  expect(delivered).toEqual([...ALL, "newest", "newer"]);
});

const NOTHING: Fault = { lines: 0, then: "end" };
const many = (count: number) => Array.from({ length: count }, (_, n) => ({ id: `g${n}`, createdAt: 2 * (count - n) }));

test("a lost connection is not taken for a 429", async () => {
  const source = new LichessSource("subject");
  connected = false;
  await expect(load(source)).rejects.toMatchObject({ code: "unreachable" });
  connected = true;
  const retriedMs = Date.now();
  await load(source, { retrying: true });
  expect(askedMs).toEqual([retriedMs]);
});

test("a stream that ends far short of the count is incomplete, also after a return, until the rest comes", async () => {
  faults = [{ lines: 2, then: "end" }, NOTHING, NOTHING];
  const first = new LichessSource("subject");
  await expect(load(first)).rejects.toMatchObject({ code: "stopped_short" });
  expect(first.missing).toMatchObject({ older: true, listed: 7 });

  const offline = returning(first);
  connected = false;
  await expect(load(offline)).rejects.toMatchObject({ code: "unreachable" });
  expect(offline.missing).toEqual({ older: true, listed: 7, unchecked: true });

  connected = true;
  const whole = await load(returning(first));
  expect([delivered, whole.shortfall.value]).toEqual([ALL, null]);
});

test("no games for a player who has some is Lichess's fault", async () => {
  faults = [NOTHING, NOTHING];
  await expect(load()).rejects.toMatchObject({ code: "stopped_short" });
  games = [];
  await expect(load()).rejects.toMatchObject({ code: "no_games" });
});

test.each([999, 990, 500])("a stream that ends at %i of 1,000 says so, and a later visit mends it", async (lines) => {
  [games, faults] = [many(1000), [{ lines, then: "end" }, NOTHING, NOTHING]];
  const first = new LichessSource("subject");
  await load(first).catch(() => undefined);
  expect([first.games.value, first.missing.listed]).toEqual([lines, 1000]);
  const second = await load(returning(first));
  expect([delivered.length, second.games.value, second.shortfall.value]).toEqual([1000, 1000, null]);
});

test("a count that stays too high is said once, and costs one small request a visit, which can still mend it", async () => {
  [games, listed] = [many(200).map((game) => ({ ...game, createdAt: game.createdAt + 10 })), 202];
  const first = await load();
  await load(first, { retrying: true });
  expect([first.missing.listed, first.shortfall.value?.retry]).toEqual([202, "Get the rest"]);
  const second = await load(returning(first));
  expect([second.missing, second.shortfall.value]).toEqual([{ absent: 2 }, { failure: null, retry: null }]);
  const third = await load(returning(second));
  expect([third.shortfall.value, spans, delivered.length]).toEqual([null, [{ since: 411 }, { until: 13 }], 200]);
  games.push({ id: "older", createdAt: 2 }, { id: "oldest", createdAt: 1 });
  const fourth = await load(returning(third));
  expect([fourth.games.value, fourth.shortfall.value]).toEqual([202, null]);
  await load(returning(fourth));
  expect(spans).toEqual([{ since: 411 }]);
});

test("a count that stays far too high is no failure on later visits, but is still said", async () => {
  listed = 10;
  const first = new LichessSource("subject");
  await expect(load(first)).rejects.toMatchObject({ code: "stopped_short" });
  const third = await load(returning(await load(returning(first))));
  expect([third.missing, spans.length]).toEqual([{ absent: 3 }, 2]);
});

test("stopping a return visit before anything comes says that games are missing", async () => {
  const source = returning(await load());
  games.unshift({ id: "new", createdAt: 600 });
  faults = [{ lines: 0, then: "cancel" }];
  await load(source);
  expect(source.missing).toEqual({ older: false, listed: 8, unchecked: true });
  expect(source.shortfall.value?.retry).toBe("Get the rest");
});

test.each(["left out", "sent as started"])(
  "a game that was under way, and %s, comes once it has ended",
  async (how) => {
    const late = { id: "late", createdAt: 450 };
    if (how !== "left out") games.splice(1, 0, { ...late, status: "started" });
    const first = await load();
    expect([delivered, first.shortfall.value]).toEqual([ALL, null]);
    games = [HISTORY[0]!, late, ...HISTORY.slice(1)];
    const second = await load(returning(first));
    expect([delivered.includes("late"), second.games.value, second.shortfall.value]).toEqual([true, 8, null]);
  },
);

test("one that began long ago is named as missing, and looked for a little further on each visit", async () => {
  games = many(350);
  const first = await load();
  games.splice(340, 0, { id: "late", createdAt: 21 });
  const second = await load(returning(first));
  expect([spans.length, second.missing.listed]).toEqual([3, 351]);
  const third = await load(returning(second));
  expect([spans.length, third.games.value, third.shortfall.value]).toEqual([3, 351, null]);
});

test("a game that is counted later and never sent is looked for to the end once, however a reply fails", async () => {
  const first = await load();
  [listed, faults] = [8, [NOTHING, NOTHING]];
  const second = await load(returning(first));
  expect(second.missing.listed).toBe(8);
  const third = await load(returning(second));
  expect(third.missing).toEqual({ absent: 1 });
  await load(returning(third));
  expect(spans).toEqual([{ since: 501 }, { until: 101 }]);
});

test.each([{}, { listed: 7, absent: 5 }])(
  "a short download that a release kept as whole is mended: %j",
  async (kept) => {
    const source = new LichessSource("subject");
    delivered.push("a", "b");
    source.hold("lichess:subject/all", 2, { newest: 500, holes: [], ...kept });
    await load(source);
    expect([delivered, source.shortfall.value]).toEqual([ALL, null]);
  },
);

test.each([
  ["line", "x"],
  ["run of blank lines", "\n"],
  ["run of one game", `${JSON.stringify(HISTORY[0])}\n`],
])("an endless %s is broken off at the limit", async (_, text) => {
  const piece = new TextEncoder().encode(text.repeat(100_000 / text.length));
  let sent = 0;
  const pull = (stream: ReadableStreamDefaultController) => (stream.enqueue(piece), void sent++);
  vi.stubGlobal("fetch", (url: string) =>
    url.includes("/games/") ? new Response(new ReadableStream({ pull })) : lichess(url),
  );
  await expect(load()).rejects.toMatchObject({ code: "too_large" });
  expect(sent).toBeLessThan(15);
});
