import { useEffect, useState } from "preact/hooks";
import { findings, scan } from "../../../data/engine/state";
import { storedPuzzle } from "../../../data/practice/ahead";
import { answers, storeFault } from "../../../data/practice/answers";
import { fillRound, loadPuzzle, news } from "../../../data/practice/fill";
import { changeRound, nextPosition, round as current } from "../../../data/practice/round";
import type { Round } from "../../../data/practice/tab";
import { asFailure, type Failure } from "../../../lib/failure";
import type { Puzzle } from "../../../lib/python/contract";

/** A round that is short waits for the scan, for as long as that runs. */
async function fill(isScanning: boolean, signal: AbortSignal): Promise<void> {
  for (;;) {
    const since = findings.peek();
    const hasRoom = await fillRound(signal);
    signal.throwIfAborted();
    const isWorthWaiting = isScanning || (scan.peek().status === "paused" && !current.peek()?.keys.length);
    if (!hasRoom || !isWorthWaiting) return changeRound({ isFull: true });
    await news(signal, since);
  }
}

/** Fills the round, and gives the puzzle that is up. */
export function useRound(round: Round) {
  const [loaded, setLoaded] = useState<Puzzle>();
  const [failure, setFailure] = useState<Failure>();
  const [tries, setTries] = useState(0);
  const key = round.keys[round.grades.length];
  const isReady = !!findings.value && (!!answers.value || storeFault.value === "read");
  const { status } = scan.value;

  function run(work: (signal: AbortSignal) => Promise<unknown>) {
    const controller = new AbortController();
    work(controller.signal).catch((error: unknown) => controller.signal.aborted || setFailure(asFailure(error)));
    return () => controller.abort();
  }

  useEffect(() => {
    if (isReady && !round.isFull) return run((signal) => fill(status === "running", signal));
  }, [isReady, status, tries]);

  const stored = key && !isReady && !round.place.turn ? storedPuzzle(key) : undefined;
  useEffect(() => {
    if (!key || loaded?.key === key) return;
    if (!isReady) return setLoaded(stored);
    return run(async (signal) => {
      const puzzle = await loadPuzzle(key, round.place.turn ?? null, signal);
      if (puzzle) setLoaded(puzzle);
      else nextPosition();
    });
  }, [isReady, key, tries, !stored]);

  function retry() {
    setFailure(undefined);
    setTries(tries + 1);
  }

  return { puzzle: loaded?.key === key ? loaded : undefined, failure, retry };
}
