/** Calls into the library, which PyScript runs in a worker. The operations are in pylib/tiltclock/_worker/ops. */
import { signal } from "@preact/signals";
import bridge from "../../../../pylib/tiltclock/_worker/bridge.py";
import { ASSETS } from "../assets";
import { Failure } from "../failure";
import { doubtConnection, importCode } from "../net/host";
import type { Operations } from "./contract";

export type Op = keyof Operations;
export type ArgsOf<O extends Op> = Operations[O]["args"];
export type ResultOf<O extends Op> = Operations[O]["result"];

type Handle = (request: string, data?: Uint8Array) => Promise<string>;
type PyScript = {
  PyWorker: (url: string, options: object) => Promise<{ sync: { handle: Handle } }>;
};
type Reply = { result: unknown } | { job: number; progress: number } | { error: { code: string; message: string } };

export interface CallOptions {
  /** Reaches the operation as `data: bytes`. */
  data?: Uint8Array;
  /** Drops the call if it has not started, or a job at its next step. */
  signal?: AbortSignal;
  /** The share of a job that is done, 0 to 1. */
  onProgress?: (share: number) => void;
}

// Some ways of failing to start never report back.
const BOOT_TIMEOUT_MS = 180_000;

const state = signal<"starting" | "waiting" | "ready" | "failed">("starting");
const underWay = new Set<Promise<unknown>>();
let worker: Promise<Handle> | undefined;
let last: Partial<Record<"posted" | "answered" | "beforeIt", Promise<unknown>>> = {};

async function boot(): Promise<Handle> {
  const { PyWorker } = (await import(ASSETS.pyscript)) as PyScript;
  await customElements.whenDefined("py-script"); // any sooner, the worker would lack the `pyscript` package
  const script = URL.createObjectURL(new Blob([bridge])); // PyScript would wait for ever on an address that failed
  const { sync } = await PyWorker(script, { version: ASSETS.runtime, config: { sync_main_only: true } });
  await sync.handle(JSON.stringify({ drop: 0 })); // PyScript only logs a script that fails, so check that it answers
  return sync.handle;
}

function start(): Promise<Handle> {
  return (worker ??= new Promise<Handle>((resolve, reject) => {
    importCode(boot, () => (state.value = "waiting")).then(resolve, reject);
    setTimeout(reject, BOOT_TIMEOUT_MS);
  }).then(
    (handle) => {
      state.value = "ready";
      performance.mark("library-ready");
      return handle;
    },
    () => {
      state.value = "failed";
      throw new Failure(
        "runtime",
        "The part of this page that analyses games did not load. Check your connection and any content blocker, then reload.",
      );
    },
  ));
}

/**
 * Requests go in the order of asking. One may wait in the worker behind the one that is running, so that it never idles;
 * the rest wait here, where they can still be dropped and a job's steps let other calls in between them.
 */
function send(request: object, { data, signal }: CallOptions = {}): Promise<Reply> {
  const posted = Promise.allSettled([last.posted, last.beforeIt])
    .then(start)
    .then((handle) => {
      signal?.throwIfAborted();
      const text = JSON.stringify(request);
      return { reply: data ? handle(text, data) : handle(text) };
    });
  const answered = posted.then(async ({ reply }) => JSON.parse(await reply) as Reply);
  last = { posted, answered, beforeIt: last.answered };
  return answered;
}

async function run<O extends Op>(op: O, args: ArgsOf<O>, options: CallOptions): Promise<ResultOf<O>> {
  let reply = await send({ op, args }, options);
  while ("job" in reply && !options.signal?.aborted) {
    options.onProgress?.(reply.progress);
    reply = await send({ job: reply.job });
  }
  if ("job" in reply) await send({ drop: reply.job });
  options.signal?.throwIfAborted();
  if ("error" in reply) throw new Failure(reply.error.code, reply.error.message);
  return (reply as { result: ResultOf<O> }).result;
}

/** Run an operation to its end. Rejects with a Failure when the input is at fault, and with the reason when aborted. */
function call<O extends Op>(op: O, args: ArgsOf<O>, options: CallOptions = {}): Promise<ResultOf<O>> {
  const result = run(op, args, options).catch((error: unknown) => {
    // A package that is fetched on first use did not come. Bytes are never handed over twice.
    if (!(error instanceof Failure && error.code === "runtime") || state.peek() !== "ready" || options.data)
      throw error;
    doubtConnection();
    return importCode(() => run(op, args, options));
  });
  const end = () => underWay.delete(ended);
  const ended: Promise<unknown> = result.then(end, end);
  underWay.add(ended);
  return result;
}

/** Wait for the calls that are now under way, however they end. */
const finished = () => Promise.all(underWay);

export const python = { state, start, call, finished };
