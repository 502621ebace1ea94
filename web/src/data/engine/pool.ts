/** Stockfish workers, started as they are needed and replaced when they crash. */
import { ASSETS } from "../../lib/assets";
import { Failure } from "../../lib/failure";
import type { Search } from "../../lib/python/contract";
import { Engine, type Output } from "./engine";

const TRIES = 3;
const MOST_WORKERS = 8;

/** Both cores of a small device, all but one of a larger, and no more than one to a gigabyte of memory. */
export function workersForDevice(): number {
  const { hardwareConcurrency: cores, deviceMemory = MOST_WORKERS } = navigator as Navigator & {
    deviceMemory?: number;
  };
  return Math.max(1, Math.floor(Math.min(cores > 2 ? cores - 1 : cores, deviceMemory, MOST_WORKERS)));
}

/** A worker that cannot fetch its engine just stays silent. Fetching it first gives a prompt error, and one download. */
async function download(signal: AbortSignal): Promise<void> {
  try {
    const response = await fetch(ASSETS.stockfish.replace(/\.js$/, ".wasm"), { signal });
    if (!response.ok) throw new Error(response.statusText);
    await response.blob();
  } catch {
    throw new Failure("engine_missing", "Stockfish did not load. Check your connection and try again.");
  }
}

export class Pool {
  private readonly engines = new Set<Engine>();
  /** A place for each worker, empty until it is started. */
  private readonly free: (Engine | undefined)[];
  private readonly waiting: ((place: Engine | undefined) => void)[] = [];
  private downloaded?: Promise<void>;

  /** Aborting `signal` ends every worker. */
  constructor(
    size: number,
    readonly signal: AbortSignal,
  ) {
    this.free = Array<undefined>(size).fill(undefined);
    signal.addEventListener("abort", () => this.engines.forEach((engine) => engine.stop()));
  }

  async run(searches: Search[]): Promise<Output[]> {
    await (this.downloaded ??= download(this.signal)).catch((error: unknown) => {
      this.downloaded = undefined;
      throw error;
    });
    let engine = await this.take();
    try {
      for (let tries = 0; tries < TRIES; tries++) {
        this.signal.throwIfAborted();
        this.engines.add((engine ??= new Engine()));
        try {
          return await engine.run(searches);
        } catch {
          this.engines.delete(engine);
          engine = undefined;
        }
      }
      throw new Failure("engine_failed", "Stockfish keeps stopping. Closing other tabs may help.");
    } finally {
      this.giveBack(engine);
    }
  }

  private async take(): Promise<Engine | undefined> {
    return this.free.length ? this.free.pop() : new Promise((resolve) => this.waiting.push(resolve));
  }

  private giveBack(engine: Engine | undefined): void {
    const next = this.waiting.shift();
    if (next) next(engine);
    else this.free.push(engine);
  }
}
