/** A small picture of a position. It has no listeners or animation, so a page can hold dozens, and it prints in grey. */
import "chessground/assets/chessground.cburnett.css";
import { h } from "preact";
import { useMemo } from "preact/hooks";
import type { Frame, Arrow } from "../python/contract";
import "./diagram.css";

interface Props {
  frame: Pick<Frame, "fen"> & Partial<Pick<Frame, "last_move" | "arrows">>;
  /** The side at the bottom. */
  colour: "white" | "black";
  /** What the board shows, for someone who cannot see it. */
  alternative: string;
}

/** In squares from the top left corner. */
type Point = [x: number, y: number];

const ROLES: Record<string, string> = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };
const FILES = "abcdefgh";
const SQUARES = Array.from({ length: 64 }, (_, at) => `${FILES[at % 8]}${8 - Math.floor(at / 8)}`); // in FEN's order
const MIDDLES = [...FILES].map((_, at) => at + 0.5);
const DARK_SQUARES = SQUARES.map((_, at) => ((at + (at >> 3)) % 2 ? `M${at % 8} ${at >> 3}h1v1h-1z` : "")).join("");

function ArrowShape({ from: [x, y], to, tone }: { from: Point; to: Point; tone: Arrow["tone"] }) {
  const [across, down] = [to[0] - x, to[1] - y];
  const [length, degrees] = [Math.hypot(across, down), (Math.atan2(down, across) * 180) / Math.PI];
  return (
    <g class={`arrow ${tone}`} transform={`translate(${x + 0.5} ${y + 0.5}) rotate(${degrees})`}>
      <path d={`M.2 -.09H${length - 0.5}V-.27L${length - 0.05} 0L${length - 0.5} .27V.09H.2z`} />
    </g>
  );
}

/** It is drawn again only when what it shows has changed. */
export const Diagram = (props: Props) => useMemo(() => draw(props), [JSON.stringify(props)]);

function draw({ frame: { fen, last_move: last, arrows = [] }, colour, alternative }: Props) {
  const shown = colour === "white" ? SQUARES : [...SQUARES].reverse();
  const place = (square: string): Point => [shown.indexOf(square) % 8, shown.indexOf(square) >> 3];
  const men = [
    ...fen
      .split(" ")[0]!
      .replace(/\d/g, (empty) => " ".repeat(+empty))
      .replaceAll("/", ""),
  ];
  return (
    <div class="diagram cg-wrap" role="img" aria-label={alternative}>
      <svg viewBox="0 0 8 8" aria-hidden="true">
        <path class="dark" d={DARK_SQUARES} />
        {last?.match(/[a-h][1-8]/g)?.map((square) => (
          <path class="moved" d={`M${place(square).join(" ")}h1v1h-1z`} />
        ))}
        <rect class="edge" x={0.02} y={0.02} width={7.96} height={7.96} />
        <text class="edge" x={MIDDLES.join(" ")} y={8.38}>
          {shown
            .slice(0, 8)
            .map(([file]) => file)
            .join("")}
        </text>
        <text class="edge" x={"-0.25 ".repeat(8)} y={MIDDLES.map((middle) => middle + 0.12).join(" ")}>
          {MIDDLES.map((_, at) => shown[8 * at]![1]).join("")}
        </text>
      </svg>
      {men.map((man, at) => {
        if (man === " ") return null;
        const [role, [x, y]] = [ROLES[man.toLowerCase()], place(SQUARES[at]!)];
        const style = `left:${12.5 * x}%;top:${12.5 * y}%`;
        return h("piece", { class: `${role} ${man < "a" ? "white" : "black"}`, style });
      })}
      <svg class="arrows" viewBox="0 0 8 8" aria-hidden="true">
        {arrows.map(({ start, end, tone }) => (
          <ArrowShape from={place(start)} to={place(end)} tone={tone} />
        ))}
      </svg>
    </div>
  );
}
