/** How far the scan has got. This much is loaded without the engine or the board. */
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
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

/** Like `useSection`, for a section that grows with the scan. */
export function useScanned<O extends Op>(op: O, args: ArgsOf<O>) {
  const [games, found] = [analysed.value, findings.value];
  const version = useMemo(() => ({}), [games, found]);
  return useCall(games && found ? op : null, args, version);
}
