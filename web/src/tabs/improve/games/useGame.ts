import { useEffect, useState } from "preact/hooks";
import { saveFindings } from "../../../data/engine/kept";
import { savesData } from "../../../data/engine/scan";
import { findings, scan } from "../../../data/engine/state";
import { seeThrough } from "../../../data/engine/work";
import { analysed } from "../../../data/report/state";
import { asFailure, type Failure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { ViewedGame } from "../../../lib/python/contract";

/** A game's moves at once, and then each thing that the engine finds in it. Under Save-Data the engine waits to be asked. */
export function useGame(id: string) {
  const [game, setGame] = useState<ViewedGame>();
  const [failure, setFailure] = useState<Failure>();
  const [asked, setAsked] = useState(0);
  const waits = !asked && savesData() && scan.value.status === "paused";
  const isRestored = !!findings.value;

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function follow() {
      for (;;) {
        const shown = await python.call("browse.game", { game_id: id }, { signal });
        setGame(shown);
        if (shown.is_done || waits || !isRestored) return saveFindings();
        await seeThrough(await python.call("browse.study", { game_id: id }), signal, { urgent: true });
      }
    }
    setFailure(undefined);
    follow().catch((error: unknown) => signal.aborted || setFailure(asFailure(error)));
    return () => controller.abort();
  }, [id, asked, waits, isRestored, analysed.value]);

  return { game, failure, waits, study: () => setAsked(asked + 1) };
}
