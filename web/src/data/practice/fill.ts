/** Choosing a round's positions, and giving each its deep look. */
import { python } from "../../lib/python/client";
import type { Answered, Puzzle, Turn } from "../../lib/python/contract";
import { storeFindings } from "../engine/findings";
import { runTask } from "../engine/tasks";
import { added } from "./added";
import { changeRound, round } from "./round";

async function lookAt(key: string, signal: AbortSignal): Promise<void> {
  await runTask("practice.look", { key }, { signal });
  void storeFindings();
}

/** Add positions until there are no more to be had. Says whether more scanning could still add one. */
export async function fillRound(answers: Answered[], signal: AbortSignal): Promise<boolean> {
  for (let now; (now = round.peek()) && !now.isFull;) {
    const { wish, keys, began } = now;
    const args = { request: wish, taken: keys, answers, added: added.peek(), began };
    const pick = await python.call("practice.pick", args, { signal });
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
