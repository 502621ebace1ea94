/**
 * The script of a Stockfish worker: it is sent a batch of searches and answers once. The engine prints a dozen lines
 * for each position, and passing them all to the page would take a seventh of the scan's time.
 */
import type { Search } from "../../lib/python/contract";
import type { Output } from "./engine";

declare const BUILT_ENGINE: string;
declare const self: {
  importScripts: (url: string) => void;
  onmessage: (event: { data: unknown }) => void;
  postMessage: (message: unknown) => void;
};

// A forced mate is reported again at each of some 240 depths.
const LINES_KEPT = 6;

// The engine takes commands through `onmessage` and prints through `postMessage`, so both are taken over.
const reply = self.postMessage.bind(self);
self.importScripts(BUILT_ENGINE);
const command = self.onmessage;

function ask(commands: string[], lastWord: string): Promise<Output> {
  const lines: string[] = [];
  return new Promise((resolve) => {
    self.postMessage = (line) => {
      const text = String(line);
      if (text.startsWith(lastWord)) resolve(lines.slice(-LINES_KEPT));
      else if (text.includes(" pv ")) lines.push(text);
    };
    for (const data of commands) command({ data });
  });
}

const started = ask(["uci"], "uciok");

/** Starts from an empty hash table, so that the results do not depend on what this worker did before. */
async function run(searches: Search[]): Promise<Output[]> {
  await started;
  await ask(["ucinewgame", "isready"], "readyok");
  const outputs = [];
  for (const { fen, moves, nodes } of searches)
    outputs.push(await ask([`position fen ${fen} moves ${moves.join(" ")}`, `go nodes ${nodes}`], "bestmove"));
  return outputs;
}

self.onmessage = ({ data }) => void run(data as Search[]).then(reply, reportError);
