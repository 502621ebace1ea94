/** What is said of a move that the player has tried, or else of the position. */
import type { Frame, MoveVerdict } from "../../../lib/python/contract";
import { useOnce } from "../../../lib/ui/CarefulButton";
import type { AnalysisState } from "./engine";
import { LineMoves } from "./EnginePanel";
import { movesTo, type MoveNode } from "./tree";

const SIDES = { white: "White", black: "Black" };

const lineOf = (frames: Frame[]) => ({
  moves: frames.map(({ last_move }) => last_move!),
  labels: frames.map(({ label }) => label),
});

function Lines({ board, node, verdict }: { board: AnalysisState; node: MoveNode; verdict: MoveVerdict }) {
  const lines = [
    ["Best reply", verdict.reply, node],
    ["Better", verdict.better, node.parent!],
    ...verdict.side_lines.map((frames) => ["Or", lineOf(frames), node.parent!] as const),
  ] as const;
  return (
    <dl class="verdict-lines">
      {lines.map(
        ([name, line, from], at) =>
          !!line?.moves.length && (
            <div key={at} class={name === "Or" ? "told-line" : undefined}>
              <dt>{name}</dt>
              <dd>
                <LineMoves line={line} onChoice={(moves) => board.play(moves, { after: movesTo(from) })} />
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

function wordsOn(board: AnalysisState, node: MoveNode): string | null {
  const judged = board.judged.value;
  const isLooking = board.hasEngine.value && !board.engineFailure.value;
  if (judged)
    return board.verdict.value?.text ?? judged.position.outcome ?? (isLooking ? "Stockfish is looking…" : null);
  if (board.opponent.value) return node === board.answer.value ? null : node.position.outcome;
  const invitation = "Move a piece for either side, and see at once whether it works.";
  return board.notesOn(node)?.comment || (node.position.outcome ?? invitation);
}

/** The game against the engine, in a sentence. */
function playWords(board: AnalysisState, node: MoveNode): string {
  const { outcome, turn, label } = node.position;
  const answered = node === board.answer.value ? `Stockfish plays ${label}. ` : "";
  if (outcome) return answered && answered + outcome; // the player's own last move has said it
  if (turn !== board.opponent.value) return `${answered}Your move.`;
  return board.owesMove.value ? "Stockfish is thinking…" : `Stockfish has ${SIDES[turn]}. Step to your own turn.`;
}

export function Verdict({ board }: { board: AnalysisState }) {
  const [node, judged, verdict] = [board.node.value, board.judged.value, board.verdict.value];
  const once = useOnce();
  if (!node) return <section class="card move-verdict small">Setting up the board…</section>;
  const { turn, outcome } = node.position;
  const isPlaying = !!board.opponent.value;
  const state = !judged ? "none" : board.verdicts.at(judged)?.isFinal ? "done" : "running";
  const title = verdict?.title ?? judged?.position.label ?? (outcome ? "Game over" : `${SIDES[turn]} to move`);
  return (
    <section
      class={`card titled move-verdict mark-${verdict?.mark} ${verdict?.works === false ? "warns" : ""}`}
      aria-label="Your move"
      data-state={state}
    >
      <header>
        <h2>{title}</h2>
        <p class="card-aside">
          {verdict && state === "running" ? "First look: " : verdict?.works === false && `${verdict.before.text} → `}
          {(verdict?.reply.score ?? board.score.value)?.text}
        </p>
      </header>
      <p role="status">
        <span class="visually-hidden">{verdict && `${title}. `}</span>
        {wordsOn(board, node)} {isPlaying && <strong>{playWords(board, node)}</strong>}
      </p>
      {verdict && judged && !isPlaying && <Lines board={board} node={judged} verdict={verdict} />}
      <div class="chips no-print">
        {!board.hasEngine.value && (
          <button class="chip chosen" onClick={board.askEngine}>
            Ask Stockfish (a 2 MB download)
          </button>
        )}
        {node.kind !== "main" && !!board.options.value.mainLine?.length && (
          <button class="chip" onClick={board.backToGame}>
            Back to the game
          </button>
        )}
        {isPlaying ? (
          <button class="chip" onClick={board.stopPlaying}>
            Stop playing
          </button>
        ) : (
          node.kind === "variation" && (
            <button class="chip" onClick={once(() => board.remove())}>
              {node.children.length ? "Delete from here" : "Delete this move"}
            </button>
          )
        )}
      </div>
    </section>
  );
}
