/** A chessground board. It knows no rules: the moves that it allows are given to it. */
import { Chessground } from "chessground";
import type { Api } from "chessground/api";
import "chessground/assets/chessground.base.css";
import "chessground/assets/chessground.brown.css";
import "chessground/assets/chessground.cburnett.css";
import type { DrawShape } from "chessground/draw";
import type { Color, Key } from "chessground/types";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, Arrow } from "../python/contract";
import "./board.css";

interface Props {
  /** The board is set again whenever this is a new object. */
  frame: Pick<Frame, "fen" | "last_move"> & Partial<Pick<Frame, "arrows">> & { isCheck?: boolean };
  /** In place of the frame's. They can change under a piece that is being moved. */
  arrows?: Arrow[];
  colour: Color;
  /** What the board shows, for someone who cannot see it. */
  alternative: string;
  /** Legal moves in UCI, for whichever side is to move. Without `onMove` the board is a picture. */
  legal?: string[];
  onMove?: (squares: string) => void;
  /** Called before a press can pick up a piece. */
  onPress?: () => void;
  /** With this, the right mouse button draws arrows and rings. It holds those of the frame, and hears of changes. */
  drawing?: { shapes: DrawShape[]; onChange: (shapes: DrawShape[]) => void };
  /** Laid over the squares: see `placeOf`. */
  children?: ComponentChildren;
}

/** A square's column and row from the top left corner, from 0. */
export function placeOf(square: string, colour: Color): [column: number, row: number] {
  const [file, rank] = ["abcdefgh".indexOf(square[0]!), Number(square[1]) - 1];
  return colour === "white" ? [file, 7 - rank] : [7 - file, rank];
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

export function Board(props: Props) {
  const { frame, arrows = frame.arrows, colour, alternative, legal, onMove, onPress, drawing, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const board = useRef<Api>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const api = (board.current = Chessground(element.current!, {
      fen: frame.fen,
      orientation: colour,
      viewOnly: !onMove,
      coordinates: !!onMove,
      animation: { enabled: !matchMedia("(prefers-reduced-motion: reduce)").matches },
      drawable: { enabled: !!drawing, visible: true, onChange: (shapes) => latest.current.drawing?.onChange(shapes) },
      premovable: { enabled: false },
      movable: { free: false, events: { after: (from, to) => latest.current.onMove?.(from + to) } },
    }));
    return () => api.destroy();
  }, []);

  const turn = frame.fen.includes(" b ") ? "black" : "white";
  useLayoutEffect(() => {
    if (drawing) board.current?.cancelMove(); // a piece in hand belongs to the last position
    board.current?.set({
      fen: frame.fen,
      orientation: colour,
      turnColor: turn,
      lastMove: frame.last_move ? squaresOf(frame.last_move) : undefined,
      check: frame.isCheck ?? false,
      drawable: { shapes: drawing?.shapes ?? [] },
    });
  }, [frame, colour]);

  useLayoutEffect(() => board.current?.setAutoShapes(arrows?.map(arrow) ?? []), [JSON.stringify(arrows)]);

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
    <div class="board" onPointerDownCapture={pressed}>
      <div ref={element} role="img" aria-label={alternative} />
      {children}
    </div>
  );
}
