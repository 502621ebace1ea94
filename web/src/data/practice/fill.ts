/** Choosing a round's positions, and giving each its deep look. */
import { python } from "../../lib/python/client";
import type { Pick, Puzzle, RoundRequest, Turn } from "../../lib/python/contract";
import { storeEvaluations } from "../engine/evaluations";
import { findings } from "../engine/state";
import { runTask } from "../engine/tasks";
import { added } from "./added";
import { answers } from "./answers";
import { changeRound, round } from "./round";

/** Resolves when the scan has more to say. */
export const news = (signal: AbortSignal, since: unknown) =>
  new Promise<void>((resolve) => {
    const stop = findings.subscribe((now) => now !== since && queueMicrotask(() => (stop(), resolve())));
    signal.addEventListener("abort", () => (stop(), resolve()));
  });

export function pickNext(request: RoundRequest, taken: string[], began: number, signal: AbortSignal): Promise<Pick> {
  const args = { request, taken, answers: answers.peek() ?? [], added: added.peek(), began };
  return python.call("practice.pick", args, { signal });
}

export async function lookAt(key: string, signal: AbortSignal): Promise<void> {
  await runTask("practice.look", { key }, { signal });
  void storeEvaluations();
}

/** Add positions until there are no more to be had. Says whether more scanning could still add one. */
export async function fillRound(signal: AbortSignal): Promise<boolean> {
  for (let now; (now = round.peek()) && !now.isFull;) {
    const { wish, keys, began } = now;
    const pick = await pickNext(wish, keys, began, signal);
    if (round.peek()?.began !== began) break;
    if (!pick.key) return pick.has_room;
    if (pick.is_ready) changeRound({ keys: [...keys, pick.key] });
    else await lookAt(pick.key, signal);
  }
  return false;
}

/** Null if its game is no longer on the page. */
export async function loadPuzzle(key: string, turn: Turn | null, signal: AbortSignal): Promise<Puzzle | null> {
  await lookAt(key, signal);
  return python.call("practice.puzzle", { key, turn }, { signal });
}
