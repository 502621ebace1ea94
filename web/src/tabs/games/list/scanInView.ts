/** A card's game is scanned while the card is in view, ahead of the scan of the whole history. */
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { storeEvaluations } from "../../../data/engine/evaluations";
import { resume, savesData } from "../../../data/engine/scan";
import { engineFetched, findings, scan } from "../../../data/engine/state";
import { runTask } from "../../../data/engine/tasks";
import { asFailure, type Failure } from "../../../lib/failure";

const SCROLLING_PAST_MS = 150;

const wasAsked = signal(false);

export type Scanner = ReturnType<typeof useScanner>;

/** One for a list. It waits to be asked under Save-Data, in a pause and after a failure. */
export function useScanner() {
  const [scanned, setScanned] = useState(0);
  const [failure, setFailure] = useState<Failure>();
  const { status } = scan.value;
  const mayFetch = !savesData() || engineFetched.value || wasAsked.value || status === "running";
  return {
    isOn: status !== "paused" && mayFetch && !failure,
    /** How many games it has done. */
    scanned,
    failure,
    ask(this: void) {
      wasAsked.value = true;
      setFailure(undefined);
      if (scan.peek().status === "paused") resume();
    },
    onScanned() {
      setScanned((before) => before + 1);
      void storeEvaluations();
    },
    onFailure: (error: unknown) => scan.peek().status === "paused" || setFailure(asFailure(error)),
  };
}

/** Gives the ref for the card. A null `game` needs no scan. */
export function useScanInView<E extends Element>(game: string | null, scanner: Scanner) {
  const card = useRef<E>(null);
  const isWanted = scanner.isOn && !!findings.value; // until then, it may be among the stored ones
  useEffect(() => {
    if (!game || !isWanted) return;
    let leave: (() => void) | undefined;
    const watcher = new IntersectionObserver((changes) => {
      leave?.();
      if (!changes.at(-1)!.isIntersecting) return;
      const controller = new AbortController();
      const { signal } = controller;
      const timer = setTimeout(() => {
        runTask("listing.scan_game", { game_id: game }, { signal }).then(
          () => scanner.onScanned(),
          (error: unknown) => signal.aborted || scanner.onFailure(error),
        );
      }, SCROLLING_PAST_MS);
      leave = () => {
        clearTimeout(timer);
        controller.abort();
      };
    });
    watcher.observe(card.current!);
    return () => {
      watcher.disconnect();
      leave?.();
    };
  }, [game, isWanted]);
  return card;
}
