/** A board's tree, storage and searches, on a library for which any move but "bad" is legal. */
import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Failure } from "../../../lib/failure";
import { AnalysisState } from "./engine";
import type { BoardOptions } from "./state";
import { MAX_VARIATION_MOVES, movesTo, variationEnds } from "./tree";

interface Search {
  op: string;
  moves: string;
  signal: AbortSignal;
  answer: (value: unknown) => void;
}

const world = vi.hoisted(() => ({ searches: [] as Search[], tab: new Map<string, unknown>(), savesData: false }));

const positionAfter = (moves: string[]) => ({
  uci: moves.at(-1) ?? "",
  turn: moves.length % 2 ? "black" : "white",
  legal: [],
  outcome: moves.at(-1) === "mate" ? "Checkmate." : null,
});

vi.mock("../../../lib/python/client", () => ({
  python: {
    call(op: string, { moves, first, text }: { moves: string[]; first: number; text: string }) {
      if (op === "analysis.read") return Promise.resolve(text);
      if (moves.includes("bad")) return Promise.reject(new Failure("bad_move", "Not legal."));
      return Promise.resolve([0, ...moves].map((_, ply) => positionAfter(moves.slice(0, ply))).slice(first));
    },
  },
}));
vi.mock("../../../data/engine/tasks", () => ({
  runTask: (op: string, { moves }: { moves: string[] }, { signal }: { signal: AbortSignal }) =>
    new Promise((answer) => world.searches.push({ op, moves: moves.join(" "), signal, answer })),
}));
vi.mock("../../../data/engine/pool", () => ({ holdWorker: () => undefined }));
vi.mock("../../../data/engine/scan", () => ({ savesData: () => world.savesData }));
vi.mock("../../../data/engine/state", () => ({ engineFetched: { value: false } }));
vi.mock("../../../lib/route", () => ({
  isReturn: () => true,
  carried: (name: string) => world.tab.get(name),
  carry: (name: string, value: unknown) => world.tab.set(name, value),
}));
vi.mock("./sound", () => ({ soundMove: () => undefined }));
vi.mock("../../../data/player", () => ({
  who: { value: ["lichess:subject"] },
  recordsOf: () => ({
    all: {
      get value() {
        return records.value;
      },
    },
  }),
  addRecords: (_: string, added: object[]) => (records.value = added),
}));

const records = signal<object[] | null>([]);
const score = { cp: 0, text: "0.0", win_percent: 50 };
const GAME = { id: "g", game: "g", mainLine: ["a", "b", "c"].map((uci) => ({ uci, score })), startScore: score };
const closers: (() => void)[] = [];

const pass = (ms = 1000) => vi.advanceTimersByTimeAsync(ms);
const running = () => world.searches.filter(({ signal }) => !signal.aborted);
const variations = (board: AnalysisState) => variationEnds(board.root).map((end) => movesTo(end).join(" "));
const verdict = (title: string, reply = "r") => ({ title, reply: { score, moves: [reply] } });

async function opened(options: BoardOptions) {
  const board = new AnalysisState(options);
  closers.push(board.open());
  await pass();
  return board;
}

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(world, { searches: [], tab: new Map(), savesData: false });
  records.value = [];
});

afterEach(() => closers.splice(0).forEach((close) => close()));

test("variations nest, are deleted, and come back with the place on the board", async () => {
  const board = await opened({ ...GAME, ply: 1 });
  await board.play(["x", "y", "z"], { show: 1 });
  await board.tryMove("w");
  await board.play(["q"], { after: 3 });
  board.remove();
  expect(board.moves.value).toEqual(["a", "b", "c"]);
  await board.play(["x", "y"], { after: 1 });
  await pass();
  const again = await opened(GAME);
  expect(variations(again)).toEqual(["a x y z", "a x w"]);
  expect([again.moves.value, again.ply.value]).toEqual([["a", "x", "y"], 1]);
  again.backToGame();
  again.remove();
  expect(again.moves.value).toEqual(["a"]);
});

test("a board of no game keeps its variations in the tab, and never with the player", async () => {
  await (await opened({ id: "fen" })).play(["x"]);
  expect([variations(await opened({ id: "fen" })), variations(await opened({ id: "other" }))]).toEqual([["x"], []]);
  expect(records.value).toEqual([]);
});

test("a preview is not judged, and is kept only if the player moves on from it", async () => {
  const board = await opened(GAME);
  await board.preview(["x", "y"]);
  expect(board.judged.value).toBeNull();
  board.goTo(0);
  expect([board.root.children.length, records.value]).toEqual([1, []]);
  await board.preview(["x", "y"], { show: 1 });
  await board.tryMove("z");
  expect(variations(board)).toEqual(["x z"]);
});

test("a move past the limit, or an illegal one, is refused and nothing is lost", async () => {
  const board = await opened(GAME);
  expect(await board.tryMove("bad")).toBe(false);
  await board.play(Array<string>(MAX_VARIATION_MOVES).fill("x"));
  const before = variations(board);
  expect(await board.tryMove("y")).toBe(false);
  expect(board.refusal.value?.message).toContain("500 moves");
  expect([variations(board), board.node.value?.children]).toEqual([before, []]);
  board.remove();
  expect(await board.tryMove("y")).toBe(true);
});

test("stored variations are not written over before they are read, and follow another tab", async () => {
  records.value = null;
  const board = await opened(GAME);
  await board.play(["x"]);
  expect(records.value).toBeNull();
  records.value = [
    {
      version: 1,
      id: "g",
      lines: [
        [1, "y"],
        [0, "bad"],
      ],
    },
  ];
  await pass();
  expect(records.value).toEqual([
    {
      version: 1,
      id: "g",
      game: "g",
      lines: [
        [1, "y"],
        [0, "x"],
      ],
    },
  ]);
  records.value = [{ version: 1, id: "g", lines: [[0, "x z"]] }];
  await pass();
  expect(variations(board)).toEqual(["x z"]);
});

test("a record from a later release is left as it is", async () => {
  const later = (records.value = [{ version: 2, id: "g", tree: "?" }]);
  await (await opened(GAME)).play(["x"]);
  expect(records.value).toBe(later);
  expect(variations(await opened(GAME))).toEqual(["x"]);
});

test("stepping searches only where it stops, a late answer stays with its position, and leaving stops all", async () => {
  const board = await opened(GAME);
  board.toggleLines();
  await pass();
  for (const ply of [1, 2, 3]) {
    board.goTo(ply);
    await pass(30);
  }
  await pass();
  expect(world.searches.map(({ moves, signal }) => [moves, signal.aborted])).toEqual([
    ["", true],
    ["a b c", false],
  ]);
  world.searches[0]!.answer({ depth: 9, lines: [] });
  await pass();
  expect(board.view.value).toBeUndefined();
  await board.tryMove("x");
  board.toggleThreat();
  await pass();
  expect(
    running()
      .map(({ op }) => op)
      .sort(),
  ).toEqual(["analysis.judge", "analysis.lines", "analysis.threat"]);
  closers.pop()!();
  expect(running()).toEqual([]);
});

test("while a move is asked for, each try is judged once, even the game's own, and the engine is hidden", async () => {
  const onVerdict = vi.fn();
  const board = await opened({ ...GAME, concealed: true, onVerdict });
  board.toggleLines();
  for (let round = 0; round < 2; round++) {
    board.goTo(0);
    await board.tryMove("a");
    await pass();
    world.searches[0]!.answer(verdict("bad"));
    await pass();
    board.update({ ...GAME, comment: `deeper ${round}`, concealed: true, onVerdict });
  }
  expect(world.searches.map(({ op }) => op)).toEqual(["analysis.judge"]);
  expect(onVerdict.mock.calls).toEqual(Array(2).fill([verdict("bad"), ["a"]]));
});

test("the engine answers each move that is made, none that is stepped to, and none after the end", async () => {
  const board = await opened({ ...GAME, bottom: "white", ply: 1 });
  board.playOn();
  await pass();
  running()[0]!.answer({ score, moves: ["first"] });
  await pass();
  await board.tryMove("x");
  await pass();
  running()[0]!.answer(verdict("fine", "second"));
  await pass();
  expect([board.moves.value, board.verdict.value?.title]).toEqual([["a", "first", "x", "second"], "fine"]);
  const answered = board.node.value;
  board.select(answered!.parent);
  await pass();
  expect(board.moves.value.at(-1)).toBe("x");
  board.select(answered);
  await board.tryMove("mate");
  await pass();
  running()[0]!.answer(verdict("mate"));
  await pass();
  expect(board.moves.value.at(-1)).toBe("mate");
});

test("with Save-Data nothing is searched until the player asks", async () => {
  world.savesData = true;
  const board = await opened({});
  await board.tryMove("x");
  await pass();
  expect(world.searches).toEqual([]);
  board.askEngine();
  await pass();
  expect(running().map(({ op, moves }) => [op, moves])).toEqual([["analysis.judge", "x"]]);
});
