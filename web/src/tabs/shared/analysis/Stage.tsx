/** The board itself, with the evaluation bar beside it and a player above and below. */
import type { DrawShape } from "chessground/draw";
import { h, type ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, placeOf } from "../../../lib/board/Board";
import { Promotion } from "../../../lib/board/Promotion";
import type { Arrow } from "../../../lib/python/contract";
import type { AnalysisState } from "./engine";
import { GLYPHS, markOf } from "./marks";
import type { Colour } from "./state";
import { branchOf, type MoveNode } from "./tree";

const EMPTY = "8/8/8/8/8/8/8/8 w";

const arrowOf = (uci: string | null | undefined, tone: Arrow["tone"]): Arrow[] =>
  uci ? [{ start: uci.slice(0, 2), end: uci.slice(2, 4), tone }] : [];

const clockFace = (seconds: number) =>
  `${Math.floor(Math.round(seconds) / 60)}:${String(Math.round(seconds) % 60).padStart(2, "0")}`;

function Player({ board, colour, children }: { board: AnalysisState; colour: Colour; children: ComponentChildren }) {
  const node = board.node.value;
  const { pieces = [], lead = 0 } = node?.position[colour] ?? {};
  const inGame = node && branchOf(node);
  const lastOwn = inGame?.position.turn === colour ? inGame.parent : inGame;
  const clockS = lastOwn?.parent ? board.notesOn(lastOwn)?.clock_s : board.options.value.startClockS;
  return (
    <div class="analysis-player">
      <span class="name">{children ?? <strong>{colour === "white" ? "White" : "Black"}</strong>}</span>
      {pieces.length > 0 && (
        <span class="material cg-wrap" role="img" aria-label={`Extra: ${pieces.join(", ")}`}>
          {pieces.map((role) => h("piece", { class: `${role} white` }))}
          {lead > 0 && `+${lead}`}
        </span>
      )}
      {typeof clockS === "number" && (
        <span class={`chip ${node?.position.turn === colour ? "chosen" : ""}`}>{clockFace(clockS)}</span>
      )}
    </div>
  );
}

/** While a score is awaited the bar stays where it was, faded and with no figure. */
function EvaluationBar({ board }: { board: AnalysisState }) {
  const score = board.isConcealed.value ? null : board.score.value;
  const white = useRef(50);
  white.current = board.isConcealed.value ? 50 : (score?.win_percent ?? white.current);
  return (
    <div
      class={`evaluation-bar ${board.bottom.value}`}
      role="img"
      aria-label={score ? `Evaluation ${score.text}` : "No evaluation"}
      data-leads={score && (score.cp < 0 ? "black" : "white")}
      style={{ "--white": `${white.current}%` }}
    >
      <span>{score?.text.replace(/[+−]/, "").replace(/(?<=\d\d)\.\d/, "")}</span>
    </div>
  );
}

function Badge({ board, node }: { board: AnalysisState; node: MoveNode }) {
  const mark = markOf(board, node);
  const glyph = mark && (mark === "best" ? node.kind !== "main" && "✓" : GLYPHS[mark]);
  if (!glyph) return null;
  const [column, row] = placeOf(node.position.uci.slice(2), board.bottom.value);
  return (
    <span class={`analysis-badge mark-${mark}`} style={{ "--column": column, "--row": row }} aria-hidden="true">
      {glyph}
    </span>
  );
}

interface Props {
  board: AnalysisState;
  players?: Record<Colour, ComponentChildren>;
  arrows: Arrow[];
}

export function Stage({ board, players, arrows }: Props) {
  const [node, bottom] = [board.node.value, board.bottom.value];
  const top = bottom === "white" ? "black" : "white";
  const [promoting, setPromoting] = useState<{ node: MoveNode; squares: string } | null>(null);
  const [takeBacks, setTakeBacks] = useState(0);
  const drawn = useMemo(() => new WeakMap<MoveNode, DrawShape[]>(), []);
  const { fen = EMPTY, uci, is_check, legal, description = "" } = node?.position ?? {};
  const frame = useMemo(() => ({ fen, last_move: uci || null, isCheck: is_check }), [node, takeBacks]);

  useEffect(() => () => setPromoting((now) => (now?.node === node ? null : now)), [node]);

  async function move(chosen: string | null) {
    setPromoting(null);
    if (chosen) await board.tryMove(chosen, node);
    if (board.node.peek() === node) setTakeBacks((count) => count + 1);
  }

  const best = board.view.value?.value.lines[0]?.moves[0];
  const shown = [...arrowOf(best, "threat"), ...arrowOf(board.threat.value?.move, "bad")];
  return (
    <>
      <Player board={board} colour={top}>
        {players?.[top]}
      </Player>
      <div class="analysis-stage">
        <EvaluationBar board={board} />
        <Board
          frame={frame}
          arrows={[...(best && board.judged.value ? [] : arrows), ...shown]}
          colour={bottom}
          alternative={description}
          legal={legal}
          onMove={(squares) =>
            legal?.includes(squares) ? void move(squares) : node && setPromoting({ node, squares })
          }
          drawing={{ shapes: (node && drawn.get(node)) ?? [], onChange: (shapes) => node && drawn.set(node, shapes) }}
        >
          {node && <Badge board={board} node={node} />}
          {promoting?.node === node && (
            <Promotion squares={promoting.squares} colour={bottom} onChoice={(chosen) => void move(chosen)} />
          )}
        </Board>
      </div>
      <Player board={board} colour={bottom}>
        {players?.[bottom]}
      </Player>
    </>
  );
}
