/** Walking through a review: going to a key moment, asking for a better move there, and playing a reason out. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Frame, GameView } from "../../../lib/python/contract";
import type { AnalysisState } from "../../shared/analysis/AnalysisBoard";

const MOVE_MS = 1100;

/** A line of a move's comment that is on the board. */
interface Shown {
  ply: number;
  /** How many of the game's moves come before it. */
  after: number;
  frames: Frame[];
  isPlaying: boolean;
}

const movesOf = (frames: Frame[]) => frames.map(({ last_move }) => last_move!);

/** `asking` is the ply at which the player looks for a better move. The board has to be made knowing it. */
export function useWalk(
  game: GameView,
  board: AnalysisState,
  asking: number | null,
  ask: (ply: number | null) => void,
) {
  const [line, setLine] = useState<Shown | null>(null);
  const [node, moves] = [board.node.value, board.moves.value];

  /** How many of the line's moves the board has made, if it is on that line. */
  function stepIn({ after, frames }: Shown): number | null {
    const whole = [...game.main_line.slice(0, after).map(({ uci }) => uci), ...movesOf(frames)];
    return moves.length >= after && moves.every((uci, at) => uci === whole[at]) ? moves.length - after : null;
  }

  const step = line && stepIn(line);
  const shown = step === null ? null : line;
  const isTry = asking !== null && node === board.tried.value && moves.length === asking + 1;
  const isAsking = isTry || (board.isOnMainLine.value && moves.length === asking);

  useEffect(() => {
    if (asking !== null && !isAsking) ask(null);
    if (!shown) setLine((now) => (now === line ? null : now));
  }, [node]);

  useLayoutEffect(() => {
    if (!shown?.isPlaying || step! >= shown.frames.length) return;
    const timer = setTimeout(() => void board.preview(movesOf(shown.frames), { ...shown, show: step! + 1 }), MOVE_MS);
    const halt = () => setLine((now) => now && { ...now, isPlaying: false });
    const listening = new AbortController();
    for (const event of ["pointerdown", "keydown"]) addEventListener(event, halt, listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [shown, step]);

  function go(position: number, asked: number | null = null) {
    setLine(null);
    ask(asked);
    board.goTo(position);
  }

  /** The move that is being spoken of, or -1 at the start. */
  const ply = isAsking ? asking : (shown?.ply ?? board.ply.value - 1);
  const moments = game.review?.moments ?? [];

  function toMoment(at: number) {
    const { is_own, comment } = game.moves[at]!;
    if (is_own && comment?.better.length) go(at, at);
    else go(at + 1);
  }

  return {
    ply,
    isAsking,
    isTry,
    /** The frame of a comment's line that is on the board. */
    frame: shown?.frames[step! - 1],
    /** Whether the board is at the position before the move, to show the better one. */
    isBefore: shown?.after === ply && step === 0,
    go,
    toMoment,
    next: () => toMoment(moments.find((at) => at > ply) ?? moments[0]!),
    tryAgain: () => (board.remove(), go(ply, ply)),
    /** Play out the punishment or, where there is none, what was missed. */
    reveal: () => {
      const { line: frames = [], better = [] } = game.moves[ply]!.comment ?? {};
      const after = frames.length ? ply + 1 : ply;
      go(after);
      setLine({ ply, after, frames: frames.length ? frames : better, isPlaying: true });
    },
    async show(frames: Frame[], after: number, show: number) {
      await board.preview(movesOf(frames), { after, show });
      setLine({ ply, after, frames, isPlaying: false });
    },
  };
}

export type Walk = ReturnType<typeof useWalk>;
