import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { storeEvaluations } from "../../../data/engine/evaluations";
import { workersForDevice } from "../../../data/engine/pool";
import { savesData } from "../../../data/engine/scan";
import { engineFetched, findings, scan } from "../../../data/engine/state";
import { runTask } from "../../../data/engine/tasks";
import { analysed } from "../../../data/report/state";
import { searchId } from "../../../data/sources/search";
import { asFailure, type Failure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { GameSource, GameView } from "../../../lib/python/contract";

/** How often the player has asked for the engine. Once is enough for every later game. */
const asked = signal(0);

export const askForReview = () => void asked.value++;

/** No more at once than there are workers, so that a move that the player tries waits for one step at most. */
async function runSteps(source: GameSource, steps: string[], signal: AbortSignal): Promise<void> {
  const left = [...steps];
  async function lane() {
    for (let name; (name = left.shift());) await runTask("review.step", { source, name }, { signal });
  }
  await Promise.all(Array.from({ length: workersForDevice() }, lane));
}

/** A game with what is known of it at once, and again after each round of its review. Leaving stops the engine. */
export function useReview(source: GameSource) {
  const [game, setGame] = useState<GameView>();
  const [failure, setFailure] = useState<Failure>();
  const waits = savesData() && !engineFetched.value && !asked.value;
  const isRestored = !source.id || !!findings.value;
  // What is said of the player's other games follows the filters, and is final once the scan is.
  const history = source.id ? [analysed.value, scan.value.status === "done"] : [];

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    async function follow() {
      for (;;) {
        const shown = await python.call("review.game", { source, quick: true }, { signal });
        setGame(shown);
        if (!shown.steps.length || waits || !isRestored) break;
        await runSteps(source, shown.steps, signal);
        if (source.id) void storeEvaluations();
      }
      if (source.id) setGame(await python.call("review.game", { source, quick: false }, { signal }));
    }
    setFailure(undefined);
    follow().catch((error: unknown) => {
      if (!signal.aborted) setFailure(asFailure(error));
      stop.abort();
    });
    return () => stop.abort();
  }, [source.id, source.pgn, source.colour, asked.value, waits, isRestored, searchId.value, ...history]);

  const state = game && !game.steps.length ? "done" : failure || (game && waits) ? "paused" : "running";
  return { game, failure, state } as const;
}

export type ReviewState = ReturnType<typeof useReview>;
