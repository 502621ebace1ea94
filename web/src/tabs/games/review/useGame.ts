import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { storeFindings } from "../../../data/engine/findings";
import { savesData } from "../../../data/engine/scan";
import { findings, scan } from "../../../data/engine/state";
import { runTask } from "../../../data/engine/tasks";
import { analysed } from "../../../data/report/state";
import { asFailure, type Failure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { ViewedGame } from "../../../lib/python/contract";

/** How often the player has asked for the engine. Once is enough for every later game. */
const asked = signal(0);

/** A game's moves at once, and then each thing that the engine finds in it. Under Save-Data the engine waits to be asked. */
export function useGame(id: string) {
  const [game, setGame] = useState<ViewedGame>();
  const [failure, setFailure] = useState<Failure>();
  const waits = !asked.value && savesData() && scan.value.status === "paused";
  const isRestored = !!findings.value;

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function follow() {
      for (;;) {
        const shown = await python.call("browse.game", { game_id: id }, { signal });
        setGame(shown);
        if (shown.is_done || waits || !isRestored) return storeFindings();
        await runTask("browse.study", { game_id: id }, { signal });
      }
    }
    setFailure(undefined);
    follow().catch((error: unknown) => signal.aborted || setFailure(asFailure(error)));
    return () => controller.abort();
  }, [id, asked.value, waits, isRestored, analysed.value]);

  return { game, failure, waits, study: () => void asked.value++ };
}
