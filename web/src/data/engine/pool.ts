/** The page's Stockfish workers: started as they are needed, replaced when they crash and ended when they idle. */
import { ASSETS } from "../../lib/assets";
import { Failure } from "../../lib/failure";
import type { Search } from "../../lib/python/contract";
import { Engine, type Output } from "./engine";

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

const idle: Engine[] = [];
const busy = new Set<Engine>();
const waiting: (() => void)[] = [];
let taken = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;
let downloaded: Promise<void> | undefined;

/** A worker that cannot fetch its engine just stays silent. Fetching it first gives a prompt error, and one download. */
async function download(): Promise<void> {
  try {
    const response = await fetch(ASSETS.stockfish.replace(/\.js$/, ".wasm"));
    if (!response.ok) throw new Error(response.statusText);
    await response.blob();
  } catch {
    downloaded = undefined;
    throw new Failure("engine_missing", "Stockfish did not load. Check your connection and try again.");
  }
}

async function takePlace(urgent: boolean): Promise<void> {
  clearTimeout(idleTimer);
  if (taken < workersForDevice()) taken++;
  else await new Promise<void>((resolve) => waiting[urgent ? "unshift" : "push"](resolve));
}

function leavePlace(): void {
  const next = waiting.shift();
  if (next) next();
  else if (--taken === 0) idleTimer = setTimeout(endWorkers, IDLE_MS);
}

async function runOnAWorker(searches: Search[], signal: AbortSignal): Promise<Output[]> {
  for (let tries = 0; tries < TRIES; tries++) {
    signal.throwIfAborted();
    const engine = idle.pop() ?? new Engine();
    busy.add(engine);
    try {
      return await engine.run(searches);
    } catch {
      continue;
    } finally {
      busy.delete(engine);
      if (!engine.stopped) idle.push(engine);
    }
  }
  signal.throwIfAborted();
  throw new Failure("engine_failed", "Stockfish keeps stopping. Closing other tabs may help.");
}

/** Searches that a player is waiting for are `urgent`, and go ahead of the scan's. */
export async function search(searches: Search[], signal: AbortSignal, { urgent = false } = {}): Promise<Output[]> {
  await (downloaded ??= download());
  await takePlace(urgent);
  try {
    return await runOnAWorker(searches, signal);
  } finally {
    leavePlace();
  }
}

/** Start the workers ahead of their first search, which reports any failure. */
export function warmUp(signal: AbortSignal): void {
  for (let worker = 0; worker < workersForDevice(); worker++) search([], signal).catch(() => undefined);
}

/** A search that is still wanted starts again on a new worker. */
export function endWorkers(): void {
  for (const engine of [...idle.splice(0), ...busy]) engine.stop();
}
