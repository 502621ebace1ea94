/** A chessground board. It knows no rules: the moves that it allows are given to it. */
import { Chessground } from "chessground";
import type { Api } from "chessground/api";
import "chessground/assets/chessground.base.css";
import "chessground/assets/chessground.brown.css";
import "chessground/assets/chessground.cburnett.css";
import type { Color, Key } from "chessground/types";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, Arrow } from "../python/contract";
import "./board.css";

interface Props {
  /** The board is set again whenever this is a new object. */
  frame: Pick<Frame, "fen" | "last_move"> & Partial<Pick<Frame, "arrows">>;
  colour: Color;
  /** What the board shows, for someone who cannot see it. */
  alternative: string;
  /** Legal moves in UCI, for whichever side is to move. Without `onMove` the board is a picture. */
  legal?: string[];
  onMove?: (squares: string) => void;
  /** Called before a press can pick up a piece. */
  onPress?: () => void;
}

const squaresOf = (move: string) => [move.slice(0, 2), move.slice(2, 4)] as [Key, Key];

const BRUSHES = { bad: "red", good: "green", threat: "blue" };

/** From a square to itself, it is a ring. */
const arrow = ({ start, end, tone }: Arrow) => ({
  orig: start as Key,
  dest: end === start ? undefined : (end as Key),
  brush: BRUSHES[tone],
});

function destinations(legal: string[]): Map<Key, Key[]> {
  const dests = new Map<Key, Key[]>();
  for (const [from, to] of legal.map(squaresOf)) dests.set(from, [...(dests.get(from) ?? []), to]);
  return dests;
}

export function Board({ frame, colour, alternative, legal, onMove, onPress }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const board = useRef<Api>(null);
  const moved = useRef(onMove);
  moved.current = onMove;

  useLayoutEffect(() => {
    const api = (board.current = Chessground(element.current!, {
      fen: frame.fen,
      orientation: colour,
      viewOnly: !onMove,
      coordinates: !!onMove,
      animation: { enabled: !matchMedia("(prefers-reduced-motion: reduce)").matches },
      drawable: { enabled: false, visible: true },
      premovable: { enabled: false },
      movable: { free: false, events: { after: (from, to) => moved.current?.(from + to) } },
    }));
    return () => api.destroy();
  }, []);

  const turn = frame.fen.includes(" b ") ? "black" : "white";
  useLayoutEffect(() => {
    board.current?.set({
      fen: frame.fen,
      orientation: colour,
      turnColor: turn,
      lastMove: frame.last_move ? squaresOf(frame.last_move) : undefined,
      drawable: { autoShapes: frame.arrows?.map(arrow) ?? [] },
    });
  }, [frame, colour]);

  // Apart from the position, so that a piece stays where it was dropped while its move is judged.
  useLayoutEffect(() => {
    board.current?.set({ movable: { color: legal && turn, dests: destinations(legal ?? []) } });
  }, [frame, legal]);

  function pressed() {
    // Chessground remembers where it is on the screen, and the cards above it may have grown.
    board.current?.state.dom.bounds.clear();
    onPress?.();
  }

  return (
    <div class="board" role="img" aria-label={alternative} onPointerDownCapture={pressed}>
      <div ref={element} />
    </div>
  );
}
