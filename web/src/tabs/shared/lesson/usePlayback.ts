import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../../lib/python/contract";

const STEP_MS = 1100;

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The frame on the board. `play` steps through several, or goes straight to the last for someone who wants no motion. */
export function usePlayback(opening: Frame[]) {
  const run = (all: Frame[], stepMs = STEP_MS) => ({ frames: isStill() ? all.slice(-1) : all, stepMs });
  const [{ frames, stepMs }, setRun] = useState(() => run(opening));
  useEffect(() => {
    if (frames.length < 2) return;
    const rest = { frames: frames.slice(1), stepMs };
    // Whatever was shown in the meantime stays.
    const timer = setTimeout(() => setRun((now) => (now.frames === frames ? rest : now)), stepMs);
    return () => clearTimeout(timer);
  }, [frames]);
  return {
    frame: frames[0]!,
    show: (frame: Frame) => setRun(run([frame])),
    play: (all: Frame[], stepMs?: number) => setRun(run(all, stepMs)),
  };
}

export type Playback = ReturnType<typeof usePlayback>;
