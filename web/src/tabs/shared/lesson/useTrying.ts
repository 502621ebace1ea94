/** The one way in which a move is tried on a board: the move, the library's verdict, hints and the answer. */
import { useEffect, useRef, useState } from "preact/hooks";
import { runTask } from "../../../data/engine/tasks";
import { asFailure } from "../../../lib/failure";
import type { Prompt, Attempt, Hint } from "../../../lib/python/contract";
import type { Playback } from "./usePlayback";

const REPLY_MS = 500;

/** What became of a try. With `next`, the line goes on. */
export type News = { kind: "hint" | "wrong" | "shown" | "slipped" | "solved" } | { kind: "on"; next: Prompt };

interface State {
  prompt: Prompt;
  message: string;
  hints: number;
  /** `checking` and `promoting` hold the board. `refuted` is showing what a wrong move led to. */
  phase: "open" | "checking" | "promoting" | "refuted";
  promotions: string[];
}

export function useTrying(first: Prompt, { show, play }: Playback, onNews: (news: News) => void) {
  const fresh = (prompt: Prompt, message = ""): State => ({ prompt, message, hints: 0, phase: "open", promotions: [] });
  const [state, setState] = useState(() => fresh(first));
  const { prompt, hints } = state;
  const checking = useRef<AbortController>(null);
  const tell = useRef(onNews);
  tell.current = onNews;
  useEffect(() => () => checking.current?.abort(), []);

  function change(changes: Partial<State>) {
    checking.current?.abort();
    setState((old) => ({ ...old, phase: "open", promotions: [], ...changes }));
  }

  /** A copy of the frame, so that the board puts back the piece that was moved. */
  function takeBack(message = "") {
    change({ message });
    show({ ...(prompt.hints[hints - 1] ?? prompt).frame });
  }

  function restart(message = "") {
    change(fresh(first, message));
  }

  function heard({ state, message, frames, next }: Attempt) {
    if (state === "near") return takeBack(message);
    change(next ? fresh(next, message) : { message, phase: state === "wrong" ? "refuted" : "open" });
    play(frames, next ? REPLY_MS : undefined);
    tell.current(next ? { kind: "on", next } : { kind: state === "wrong" || state === "slipped" ? state : "solved" });
  }

  function check(move: string) {
    change({ phase: "checking" });
    const { signal } = (checking.current = new AbortController());
    const onUpdate = ({ message, frames }: Attempt) => {
      setState((old) => ({ ...old, message }));
      show(frames[0]!);
    };
    runTask("mistakes.attempt", { turn: prompt.turn, move }, { signal, onUpdate }).then(
      heard,
      (error: unknown) => signal.aborted || takeBack(asFailure(error).message),
    );
  }

  function moved(squares: string) {
    const promotions = prompt.legal.filter((move) => move.startsWith(squares));
    if (promotions.length > 1) change({ phase: "promoting", promotions });
    else check(squares);
  }

  function give({ text, frame }: Hint, kind: "hint" | "shown") {
    change({ message: text, hints: Math.min(hints + 1, prompt.hints.length) });
    show({ ...frame });
    tell.current({ kind });
  }

  return {
    ...state,
    /** Whether the message needs the room that the prompt takes. */
    isExplaining: state.phase === "refuted" || (hints > 0 && !!state.message),
    check,
    moved,
    takeBack,
    restart,
    /** Null once they have all been given. */
    hint: hints < prompt.hints.length ? () => give(prompt.hints[hints]!, "hint") : null,
    reveal: () => give({ ...prompt.answer, text: `${prompt.answer.text} Play it to go on.` }, "shown"),
  };
}

export type Trying = ReturnType<typeof useTrying>;
