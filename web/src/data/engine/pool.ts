/**
 * The page's Stockfish workers: started as they are needed, replaced when they crash and ended when they idle. What the
 * player waits for goes first, and takes the worker of a lesser batch, which starts again later with the same results.
 */
import { ASSETS } from "../../lib/assets";
import { Failure } from "../../lib/failure";
import type { SearchBatch } from "../../lib/python/contract";
import { Engine } from "./engine";
import { engineFetched } from "./state";
import type { Output } from "./uci";

const TRIES = 3;
const MOST_WORKERS = 8;
const MOST_ON_A_PHONE = 2;
const IDLE_MS = 5000;

/** Both cores of a small device, all but one of a larger, and no more than one to a gigabyte of memory. */
export function workersForDevice(): number {
  const { hardwareConcurrency: cores = 2, deviceMemory = MOST_WORKERS } = navigator as Navigator & {
    deviceMemory?: number;
  };
  const most = matchMedia("(pointer: coarse)").matches ? MOST_ON_A_PHONE : MOST_WORKERS;
  return Math.max(1, Math.floor(Math.min(cores > 2 ? cores - 1 : cores, deviceMemory, most)));
}

// A search that is watched as it deepens may be long, so it gives way to one whose answer is awaited.
const [BACKGROUND, WATCHED, AWAITED] = [0, 1, 2];

interface SearchOptions {
  signal: AbortSignal;
  background?: boolean;
  /** Hears a watched search's output so far. */
  onOutput?: (soFar: Output) => void;
}

interface Request extends SearchOptions {
  batch: SearchBatch;
  priority: number;
  crashes: number;
  resolve: (outputs: Output[]) => void;
  reject: (reason: unknown) => void;
}

const idle: Engine[] = [];
const running = new Map<Engine, Request>();
let waiting: Request[] = [];
let idleTimer: ReturnType<typeof setTimeout> | undefined;
let holds = 0;
let downloaded: Promise<void> | undefined;

/** A worker that cannot fetch its engine just stays silent. Fetching it first gives a prompt error, and one download. */
async function download(): Promise<void> {
  try {
    const response = await fetch(ASSETS.stockfish.replace(/\.js$/, ".wasm"));
    if (!response.ok) throw new Error(response.statusText);
    await response.blob();
    engineFetched.value = true;
  } catch {
    downloaded = undefined;
    throw new Failure("engine_missing", "Stockfish did not load. Check your connection and try again.");
  }
}

async function serve(engine: Engine, request: Request): Promise<void> {
  running.set(engine, request);
  try {
    const outputs = await engine.run(request.batch, request.onOutput);
    if (outputs) request.resolve(outputs);
    else waiting.unshift(request);
  } catch (error) {
    if (error instanceof Failure) request.reject(error);
    else if (++request.crashes < TRIES) waiting.unshift(request);
    else request.reject(new Failure("engine_failed", "Stockfish keeps stopping. Closing other tabs may help."));
  }
  running.delete(engine);
  if (!engine.hasEnded) idle.push(engine);
  schedule();
}

/** Stop the batches that nobody wants, and the least and newest of those that stand in the way of greater ones. */
function makeRoom(): void {
  for (const [engine, { signal }] of running) if (signal.aborted) engine.stop();
  const busy = [...running].filter(([engine]) => !engine.isStopping).reverse();
  const unplaced = waiting.slice(running.size - busy.length);
  busy.sort(([, one], [, other]) => one.priority - other.priority);
  for (const [at, [engine, { priority }]] of busy.entries())
    if (priority < (unplaced[at]?.priority ?? BACKGROUND)) engine.stop();
}

function rest(): void {
  for (const engine of idle.splice(holds ? 1 : 0)) engine.end();
}

function schedule(): void {
  clearTimeout(idleTimer);
  waiting = waiting.filter(({ signal }) => !signal.aborted).sort((one, other) => other.priority - one.priority);
  while (waiting.length && running.size < workersForDevice()) void serve(idle.pop() ?? new Engine(), waiting.shift()!);
  makeRoom();
  if (!running.size) idleTimer = setTimeout(rest, IDLE_MS);
}

/** The output of each search, for `runTask`. */
export async function search(batch: SearchBatch, options: SearchOptions): Promise<Output[]> {
  const { signal, background } = options;
  const priority = background ? BACKGROUND : batch.is_watched ? WATCHED : AWAITED;
  await (downloaded ??= download());
  signal.throwIfAborted();
  const over = new AbortController();
  return new Promise<Output[]>((resolve, reject) => {
    const request: Request = { ...options, batch, priority, crashes: 0, resolve, reject };
    const abort = () => {
      request.reject(signal.reason);
      schedule();
    };
    signal.addEventListener("abort", abort, { signal: over.signal });
    waiting.push(request);
    schedule();
  }).finally(() => over.abort());
}

/** Start the workers ahead of their first search, which reports any failure. */
export function warmUp(signal: AbortSignal): void {
  for (let worker = 0; worker < workersForDevice(); worker++)
    search({ searches: [], lines: 1, is_watched: false }, { signal, background: true }).catch(() => undefined);
}

/** Have one worker ready until `signal` aborts, so that a player who thinks for a while need not wait for it to start. */
export function holdWorker(signal: AbortSignal): void {
  holds++;
  signal.addEventListener("abort", () => {
    holds--;
    schedule();
  });
  search({ searches: [], lines: 1, is_watched: false }, { signal, background: true }).catch(() => undefined);
}

/** A search that is still wanted starts again on a new worker. */
export function endWorkers(): void {
  for (const engine of [...idle.splice(0), ...running.keys()]) engine.end();
}
