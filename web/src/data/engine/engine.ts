/** One Stockfish worker. It runs the searches that the library asks for and hands back what the engine said. */
import { ASSETS } from "../../lib/assets";
import type { Search } from "../../lib/python/contract";

/** The engine's last `info` lines for one search. */
export type Output = string[];

// A search takes about a second, so a worker that has not answered by now is dead.
const SILENCE_MS = 60_000;
// A forced mate is reported again at each of some 240 depths.
const LINES_KEPT = 6;

export class Engine {
  private readonly worker = new Worker(ASSETS.stockfish);
  private fail?: (reason: Error) => void;
  stopped = false;

  constructor() {
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.stop();
    };
    this.worker.postMessage("uci");
  }

  /** Starts from an empty hash table, so that the results do not depend on what this worker did before. */
  async run(searches: Search[], signal: AbortSignal): Promise<Output[]> {
    await this.ask(["ucinewgame", "isready"], "readyok");
    const outputs = [];
    for (const { fen, nodes } of searches) {
      signal.throwIfAborted();
      outputs.push(await this.ask([`position fen ${fen}`, `go nodes ${nodes}`], "bestmove"));
    }
    return outputs;
  }

  stop(): void {
    this.stopped = true;
    this.worker.terminate();
    this.fail?.(new Error("Stockfish stopped"));
  }

  private ask(commands: string[], lastWord: string): Promise<Output> {
    const lines: string[] = [];
    const watchdog = setTimeout(() => this.stop(), SILENCE_MS);
    return new Promise<Output>((resolve, reject) => {
      this.fail = reject;
      if (this.stopped) return this.stop();
      this.worker.onmessage = ({ data }: MessageEvent<string>) => {
        if (data.startsWith(lastWord)) resolve(lines.slice(-LINES_KEPT));
        else if (data.includes(" pv ")) lines.push(data);
      };
      for (const command of commands) this.worker.postMessage(command);
    }).finally(() => clearTimeout(watchdog));
  }
}
