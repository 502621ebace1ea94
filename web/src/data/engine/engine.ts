/** One Stockfish worker. It runs the searches that the library asks for and hands back what the engine said. */
import { ASSETS } from "../../lib/assets";
import type { Search } from "../../lib/python/contract";

/** The engine's last `info` lines for one search. */
export type Output = string[];

// A batch takes about a second, so a worker that has not answered by now is dead.
const SILENCE_MS = 60_000;

export class Engine {
  private readonly worker = new Worker(ASSETS.stockfish);
  private fail?: (reason: Error) => void;
  stopped = false;

  constructor() {
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.stop();
    };
  }

  run(searches: Search[]): Promise<Output[]> {
    const watchdog = setTimeout(() => this.stop(), SILENCE_MS);
    return new Promise<Output[]>((resolve, reject) => {
      this.fail = reject;
      if (this.stopped) return this.stop();
      this.worker.onmessage = ({ data }: MessageEvent<Output[]>) => resolve(data);
      this.worker.postMessage(searches);
    }).finally(() => clearTimeout(watchdog));
  }

  stop(): void {
    this.stopped = true;
    this.worker.terminate();
    this.fail?.(new Error("Stockfish stopped"));
  }
}
