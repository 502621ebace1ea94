import { useEffect, useRef, useState } from "preact/hooks";
import { search } from "../../../data/engine/pool";
import { asFailure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { Frame, Lesson } from "../../../lib/python/contract";

const QUIET = { message: "", busy: false, promotions: [] as string[] };

/** The moves that a player tries in a lesson's position, and what the library makes of them. */
export function useAttempts(lesson: Lesson, show: (frame: Frame) => void, onRight: () => void) {
  const [state, setState] = useState(QUIET);
  const checking = useRef<AbortController>(null);
  useEffect(() => () => checking.current?.abort(), []);

  function reset(message = "") {
    checking.current?.abort();
    setState({ ...QUIET, message });
  }

  /** A copy, so that the board puts back the piece that was moved. */
  function refuse(message: string) {
    reset(message);
    show({ ...lesson.start });
  }

  async function judge(move: string, signal: AbortSignal) {
    const asked = { fen: lesson.start.fen, played: lesson.played, move };
    let attempt = await python.call("mistakes.attempt", asked, { signal });
    if (attempt.state === "unsure") {
      setState({ ...QUIET, busy: true, message: attempt.message });
      show(attempt.after);
      const outputs = await search(attempt.searches, signal, { urgent: true });
      attempt = await python.call("mistakes.attempt", { ...asked, outputs }, { signal });
    }
    if (attempt.state !== "right") return refuse(attempt.message);
    reset(attempt.message);
    show(attempt.after);
    onRight();
  }

  function check(move: string) {
    checking.current?.abort();
    const { signal } = (checking.current = new AbortController());
    setState({ ...QUIET, busy: true });
    judge(move, signal).catch((error: unknown) => signal.aborted || refuse(asFailure(error).message));
  }

  function moved(squares: string) {
    const matching = lesson.legal.filter((move) => move.startsWith(squares));
    if (matching.length > 1) setState({ ...QUIET, promotions: matching });
    else check(squares);
  }

  return { ...state, check, moved, reset };
}
