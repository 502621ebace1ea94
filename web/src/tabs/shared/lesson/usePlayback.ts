import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../../lib/python/contract";

const STEP_MS = 1100;

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The frame on the board. `play` steps through several, or goes straight to the last for someone who wants no motion. */
export function usePlayback(first: Frame, opening: Frame[] | null) {
  const upFrom = (frames: Frame[]) => (isStill() ? frames.slice(-1) : frames);
  const [frames, setFrames] = useState(() => upFrom(opening ?? [first]));
  useEffect(() => {
    if (frames.length < 2) return;
    const timer = setTimeout(() => setFrames(frames.slice(1)), STEP_MS);
    return () => clearTimeout(timer);
  }, [frames]);
  return {
    frame: frames[0]!,
    show: (frame: Frame) => setFrames([frame]),
    play: (all: Frame[]) => setFrames(upFrom(all)),
  };
}
