import { useEffect, useState } from "preact/hooks";
import { storeEvaluations } from "../../../data/engine/evaluations";
import { workersForDevice } from "../../../data/engine/pool";
import { mayUseEngine } from "../../../data/engine/scan";
import { scan } from "../../../data/engine/state";
import { confirm } from "../../../data/engine/tasks";
import { asFailure, type Failure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { Tile } from "../../../lib/python/contract";

/**
 * The first `wanted` of these positions that a deep look bears out. Whatever is shown stays. More go after it while the
 * scan runs, and they are put in order when it rests.
 */
export function useTiles(ids: string[], kind: string, wanted: number) {
  const [seen, setSeen] = useState(new Map<string, Tile | null>());
  const [failure, setFailure] = useState<Failure>();
  const [isAsked, setAsked] = useState(false);
  const isHeld = !isAsked && !seen.size && !mayUseEngine();
  const tiles = [...seen.values()].filter((tile) => tile !== null);
  const placeOf = ({ id }: Tile) => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  if (scan.value.status !== "running") tiles.sort((one, other) => placeOf(one) - placeOf(other));
  const unseen = ids.filter((id) => !seen.has(id));
  const coming = isHeld ? 0 : Math.max(0, Math.min(unseen.length, wanted - tiles.length));
  const next = failure ? [] : unseen.slice(0, Math.min(coming, workersForDevice()));

  useEffect(() => {
    if (!next.length) return void storeEvaluations();
    const controller = new AbortController();
    const { signal } = controller;
    async function look(position: string) {
      await confirm(position, signal);
      return [position, await python.call("browse.tile", { position, kind }, { signal })] as const;
    }
    Promise.all(next.map(look)).then(
      (found) => setSeen((before) => new Map([...before, ...found])),
      (error) => signal.aborted || setFailure(asFailure(error)),
    );
    return () => controller.abort();
  }, [next.join()]);

  const [total, ruledOut] = [tiles.length + unseen.length, seen.size - tiles.length];
  return { tiles, coming, total, ruledOut, failure, isHeld, start: () => (setFailure(undefined), setAsked(true)) };
}
