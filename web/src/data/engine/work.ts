/** Seeing one piece of the library's work through the engine, round by round. */
import { python } from "../../lib/python/client";
import type { Lesson, Work } from "../../lib/python/contract";
import { search } from "./pool";

/** The library holds work until it is answered or dropped, so these calls are never abandoned half way. */
export async function seeThrough(first: Work | null, signal: AbortSignal, { urgent = false } = {}): Promise<void> {
  let work = first;
  try {
    while (work) {
      const outputs = await search(work.searches, signal, { urgent });
      work = await python.call("scan.answer", { work: work.id, outputs });
    }
  } finally {
    if (work) await python.call("scan.drop", { work: work.id, failed: !signal.aborted });
  }
}

/** Give a mistake the deep look that it needs before it goes on a board. */
export async function confirm(drill: string, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  await seeThrough(await python.call("scan.confirm", { drill }), signal, { urgent: true });
}

/** Null if a deep look clears the move. */
export async function lessonOn(drill: string, signal: AbortSignal): Promise<Lesson | null> {
  await confirm(drill, signal);
  return python.call("mistakes.lesson", { mistake: drill }, { signal });
}
