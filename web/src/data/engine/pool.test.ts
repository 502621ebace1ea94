/** The pool and the worker's side of it, with real engines in processes of their own. */
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { SearchBatch } from "../../lib/python/contract";
import { endWorkers, search } from "./pool";
import { UciSession, type Order, type Output } from "./uci";

vi.mock("../../lib/assets", () => ({ ASSETS: { stockfish: "stockfish.js" } }));
vi.setConfig({ testTimeout: 60_000 });

const SHIPPED = [process.execPath, "node_modules/stockfish/bin/stockfish-19-lite-single.js"];
const NATIVE = ["/usr/games/stockfish"];
const { signal } = new AbortController();

let sent: string[];
let workers: number;

/** A device with one worker. */
function useEngine([program, ...args]: string[]): void {
  [sent, workers] = [[], 0];
  vi.stubGlobal("navigator", { hardwareConcurrency: 1 });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.stubGlobal("fetch", () => Promise.resolve(new Response()));
  vi.stubGlobal(
    "Worker",
    class {
      onmessage?: (event: { data: unknown }) => void;
      child = spawn(program!, args, { stdio: ["pipe", "pipe", "ignore"] });
      session = new UciSession(
        (command) => {
          sent.push(command);
          this.child.stdin.write(`${command}\n`);
        },
        (data) => this.onmessage?.({ data }),
      );
      postMessage = (order: Order) => this.session.obey(order);
      terminate = () => this.child.kill("SIGKILL");
      constructor() {
        workers++;
        createInterface(this.child.stdout).on("line", (line) => this.session.hear(line));
      }
    },
  );
}

afterEach(endWorkers);

function batch(moves: string, nodes: number, { lines = 1, count = 1, is_watched = false } = {}): SearchBatch {
  const commands = [`setoption name MultiPV value ${lines}`, `position startpos moves ${moves}`, `go nodes ${nodes}`];
  return { searches: Array.from({ length: count }, () => commands), lines, is_watched };
}

const endless = (moves: string) => batch(moves, 1e12, { lines: 3, is_watched: true });
const untimed = (outputs: Output[]) => outputs.flat().map((line) => line.replace(/ (nps|time) \d+/g, ""));
const FOOLS_MATE = "f2f3 e7e5 g2g4";

describe.for([SHIPPED, NATIVE].filter((command) => existsSync(command.at(-1)!)).map((command) => ({ command })))(
  "$command",
  ({ command }) => {
    beforeEach(() => useEngine(command));

    test("rapid stop and go needs one worker, which searches only the newest position", async () => {
      for (const move of ["a2a3", "b2b3", "c2c3", "d2d3", "e2e3"]) {
        const [watching, fleeting] = [new AbortController(), new AbortController()];
        const heard = new Promise<Output>((onOutput) => {
          search(endless(move), { signal: watching.signal, onOutput }).catch(() => undefined);
        });
        expect((await heard).join()).toContain("multipv 3");
        const skipped = search(endless("h2h4"), { signal: fleeting.signal });
        await new Promise(setImmediate);
        watching.abort();
        fleeting.abort();
        await expect(skipped).rejects.toThrow("aborted");
      }
      const [output] = await search(batch(FOOLS_MATE, 2000), { signal });
      expect(output!.at(-1)).toMatch(/multipv 1 score mate 1 .* pv d8h4/);
      expect([workers, sent.filter((line) => line === "stop").length, sent.join().includes("h2h4")]).toEqual([
        1,
        5,
        false,
      ]);
    });

    test("an awaited search interrupts the scan, whose results stay the same", async () => {
      const scan = () => search(batch("e2e4", 3000, { count: 20 }), { signal, background: true });
      const undisturbed = await scan();
      const finished: string[] = [];
      const interrupted = scan().finally(() => finished.push("scan"));
      const queued = search(batch("d2d4", 100), { signal, background: true }).finally(() => finished.push("next"));
      const before = sent.length;
      while (sent.length < before + 12) await new Promise(setImmediate);
      await search(batch(FOOLS_MATE, 2000), { signal }).finally(() => finished.push("player"));
      expect(untimed(await interrupted)).toEqual(untimed(undisturbed));
      await queued;
      expect([finished, workers]).toEqual([["player", "scan", "next"], 1]);
    });

    test("a watched search lends its worker to an awaited one, and goes on", async () => {
      const [watching, onOutput] = [new AbortController(), vi.fn()];
      const watched = search(endless("e2e4"), { signal: watching.signal, onOutput });
      await vi.waitUntil(() => onOutput.mock.calls.length, 30_000);
      await search(batch(FOOLS_MATE, 2000), { signal });
      onOutput.mockClear();
      await vi.waitUntil(() => onOutput.mock.calls.length, 30_000);
      watching.abort();
      await expect(watched).rejects.toThrow("aborted");
    });
  },
);

test("an illegal move fails without a second try, and the next search works", async () => {
  useEngine(SHIPPED);
  await expect(search(batch("e2e5", 100), { signal })).rejects.toThrow(/^Stockfish refused a position: .*e2e5\.$/);
  expect(workers).toBe(1);
  expect(await search(batch("e2e4", 100), { signal })).toHaveLength(1);
});

test.for([
  ["x".repeat(10_001), "a line of more than 10,000 characters"],
  ["info score cp 1 pv e2e4", "more than 2,000,000 characters"],
])("an engine that floods is refused (%#)", async ([line, limit]) => {
  useEngine([process.execPath, "-e", `setInterval(() => process.stdout.write("${line}\\n".repeat(500)))`]);
  await expect(search(batch("e2e4", 100), { signal })).rejects.toThrow(limit);
  expect(workers).toBe(1);
});
