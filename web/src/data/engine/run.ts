/** Taking games through the engine: the library says what to search, the pool searches it. */
import { batch, effect } from "@preact/signals";
import { asFailure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import { searchId } from "../sources/search";
import { keepReview } from "./kept";
import { Pool, workersForDevice } from "./pool";
import { reviewsDone, run, type Run } from "./state";

export const GAMES_AT_A_TIME = 50;

let controller = new AbortController();

const update = (changes: Partial<Run>) => (run.value = { ...run.peek(), ...changes });

async function reviewGame(game: string, pool: Pool, signal: AbortSignal): Promise<void> {
  let step = await python.call("review.step", { game }, { signal });
  while (!step.kept) {
    const outputs = await pool.run(step.searches);
    step = await python.call("review.step", { game, outputs }, { signal });
  }
  keepReview(step.kept);
}

async function work(signal: AbortSignal): Promise<void> {
  const workers = workersForDevice();
  const pool = new Pool(workers, signal);
  const waiting = [...run.peek().left];
  const began = { ms: performance.now(), games: waiting.length };

  function finished(game: string): void {
    const left = run.peek().left.filter((id) => id !== game);
    const done = began.games - left.length;
    const secondsLeft = done > workers ? ((performance.now() - began.ms) / 1000 / done) * left.length : null;
    batch(() => {
      update({ left, secondsLeft });
      reviewsDone.value++;
    });
  }

  async function lane(): Promise<void> {
    for (let game; (game = waiting.shift());) {
      const id = game;
      await reviewGame(id, pool, signal).catch((error: unknown) => {
        // If this game is what breaks the engine, it must not hold up the others next time.
        if (!signal.aborted) update({ left: [...run.peek().left.filter((other) => other !== id), id] });
        throw error;
      });
      finished(id);
    }
  }

  // One lane more than workers, so that none stands idle while the library thinks.
  await Promise.all(Array.from({ length: workers + 1 }, lane));
}

/** Go on with a paused review, or begin on the newest games that have none. */
export async function review(): Promise<void> {
  const own = (controller = new AbortController());
  const { signal } = own;
  const search = searchId.peek();
  const unwatch = effect(() => {
    if (searchId.value !== search) own.abort();
  });
  update({ status: "running", secondsLeft: null, failure: undefined });
  try {
    if (!run.peek().left.length) {
      const { ids, more, skipped } = await python.call("review.queue", { wanted: GAMES_AT_A_TIME }, { signal });
      update({ left: ids, total: ids.length, more, skipped });
    }
    await work(signal);
    update({ status: "done" });
  } catch (error) {
    if (!signal.aborted) update({ status: "paused", failure: asFailure(error) });
  } finally {
    unwatch();
    own.abort();
  }
}

/** Ends the workers. Only the searches that they were in the middle of are done again. */
export function pause(): void {
  controller.abort();
  update({ status: "paused" });
}
