/** How far the scan has got. This much is loaded without the engine or the board. */
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Failure } from "../../lib/failure";
import type { ArgsOf, Op } from "../../lib/python/client";
import type { Coverage } from "../../lib/python/contract";
import { useCall } from "../../lib/python/useCall";
import { analysed } from "../report/state";

export interface Scan {
  status: "running" | "paused" | "done";
  /** Null until the library has said. */
  coverage: Coverage | null;
  failure?: Failure;
}

export const scan = signal<Scan>({ status: "running", coverage: null });

export const engineFetched = signal(false);

/** Changes whenever the library may have more to say about the board. Null until it has taken in what was stored. */
export const findings = signal<object | null>(null);

/** How many boards the player has opened on Improve. */
const openBoards = signal(0);

export const isStill = () => openBoards.value > 0;

/** While this is on the page, new findings wait, so that nothing moves under the player's finger. */
export function useStillness(): void {
  useEffect(() => {
    openBoards.value++;
    return () => void openBoards.value--;
  }, []);
}

/** Like `useSection`, for a section that grows with the scan. */
export function useScanned<O extends Op>(op: O, args: ArgsOf<O>) {
  const shown = useRef<{ report: unknown; findings: object | null }>(null);
  const [games, found] = [analysed.value, findings.value];
  const last = shown.current;
  if (!last || last.report !== games || (last.findings !== found && !isStill()))
    shown.current = { report: games, findings: found };
  return useCall(games && found ? op : null, args, shown.current);
}
