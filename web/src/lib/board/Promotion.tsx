/** The choice of piece for a pawn that promotes, over its file. It is a child of `Board`. */
import type { Color } from "chessground/types";
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { placeOf } from "./Board";

const ROLES = { q: "queen", n: "knight", r: "rook", b: "bishop" };

interface Props {
  /** The pawn's move, without its letter. */
  squares: string;
  /** The side at the bottom. */
  colour: Color;
  /** Hears the move in UCI, or null if it is taken back. */
  onChoice: (move: string | null) => void;
}

export function Promotion({ squares, colour, onChoice }: Props) {
  const group = useRef<HTMLDivElement>(null);
  const wasPressed = useRef(false); // the tap that moved the pawn ends in a click on whatever is now under it
  useLayoutEffect(() => group.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  const [column, row] = placeOf(squares.slice(2), colour);
  const side = squares.endsWith("8") ? "white" : "black";
  const choose = (move: string | null) => (event: MouseEvent) => {
    event.stopPropagation();
    if (wasPressed.current || !event.detail) onChoice(move);
  };
  return (
    <div
      ref={group}
      class="promotion cg-wrap"
      role="group"
      aria-label="Promote to"
      onPointerDown={() => (wasPressed.current = true)}
      onClick={choose(null)}
      onKeyDown={({ key }) => key === "Escape" && onChoice(null)}
    >
      {Object.entries(ROLES).map(([letter, role], at) => (
        <button
          key={role}
          aria-label={role}
          style={{ "--column": column, "--row": row ? row - at : at }}
          onClick={choose(squares + letter)}
        >
          {h("piece", { class: `${role} ${side}` })}
        </button>
      ))}
    </div>
  );
}
