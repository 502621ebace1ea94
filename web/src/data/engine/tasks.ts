/** The one way to ask the engine: the library's task says what to search, round by round, and the pool searches it. */
import { python } from "../../lib/python/client";
import type { Tasks } from "../../lib/python/contract";
import { search } from "./pool";
import type { Output } from "./uci";

export interface TaskOptions<Result> {
  /** Stops the task and its search. */
  signal: AbortSignal;
  /** Hears the result so far, if the task gives any. */
  onUpdate?: (soFar: Result) => void;
  /** Nobody is waiting for it, so it gives way to every other task. */
  background?: boolean;
}

let lastId = 0;

/** Run an operation that returns a `Task`. Rejects as `python.call` does, and with a Failure if the engine fails. */
export async function runTask<O extends keyof Tasks>(
  op: O,
  args: Tasks[O]["args"],
  { signal, onUpdate, background = false }: TaskOptions<Tasks[O]["result"]>,
): Promise<Tasks[O]["result"]> {
  const task = ++lastId;
  let unread: Output | undefined;
  let reading: Promise<void> | undefined;

  function tell(value: unknown): void {
    if (value !== null) onUpdate?.(value as Tasks[O]["result"]);
  }

  /** Output that comes while the library reads the last takes the place of any that is waiting. */
  async function read(): Promise<void> {
    for (let output; (output = unread);) {
      unread = undefined;
      tell(await python.call("tasks.peek", { task, output }, { signal }).catch(() => null)); // `resume` reports faults
    }
    reading = undefined;
  }

  function onOutput(output: Output): void {
    unread = output;
    reading ??= read();
  }

  try {
    let step = await python.call("tasks.start", { task, op, args }, { signal });
    while (step.batch) {
      tell(step.value);
      const outputs = await search(step.batch, { signal, background, onOutput });
      unread = undefined;
      await reading;
      step = await python.call("tasks.resume", { task, outputs }, { signal });
    }
    return step.value as Tasks[O]["result"];
  } catch (error) {
    unread = undefined;
    await python.call("tasks.drop", { task, failed: !signal.aborted });
    throw error;
  }
}

/** Give a mistake the deep look that it needs before it goes on a board. */
export const confirm = (mistake: string, signal: AbortSignal) => runTask("scan.confirm", { mistake }, { signal });
