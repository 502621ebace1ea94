/** One Stockfish worker. It runs the searches that the library asks for and hands back what the engine said. */
import { ASSETS } from "../../lib/assets";
import { Failure } from "../../lib/failure";
import type { SearchBatch } from "../../lib/python/contract";
import type { Order, Output, Report } from "./uci";

// A batch takes about a second, so a worker that has said nothing for this long is dead.
const SILENCE_MS = 60_000;

export class Engine {
  private readonly worker = new Worker(ASSETS.stockfish);
  private fail?: (reason: Error) => void;
  private watchdog?: ReturnType<typeof setTimeout>;
  isStopping = false;
  hasEnded = false;

  constructor() {
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end();
    };
  }

  /** Null if it was stopped. Rejects with a Failure where another try would end the same way. */
  run(batch: SearchBatch, onOutput?: (soFar: Output) => void): Promise<Output[] | null> {
    this.isStopping = false;
    return new Promise<Output[] | null>((resolve, reject) => {
      this.fail = reject;
      if (this.hasEnded) return this.end();
      this.worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("outputs" in data) resolve(data.outputs);
        else if ("fault" in data) this.end(new Failure("engine_failed", `Stockfish ${data.fault}.`));
        else if (!this.isStopping) {
          this.watch();
          onOutput?.(data.soFar);
        }
      };
      this.watch();
      this.worker.postMessage(batch satisfies Order);
    }).finally(() => clearTimeout(this.watchdog));
  }

  /** Cut the batch short. The engine is free only once `run` has settled. */
  stop(): void {
    if (this.isStopping) return;
    this.isStopping = true;
    this.worker.postMessage("stop" satisfies Order);
  }

  end(reason = new Error("Stockfish ended")): void {
    this.hasEnded = true;
    this.worker.terminate();
    this.fail?.(reason);
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.end(), SILENCE_MS);
  }
}
