/** The engine's three best lines as they deepen, and the other side's threat. Both are off until asked for. */
import { useState } from "preact/hooks";
import type { EngineLine, EngineView } from "../../../lib/python/contract";
import type { AnalysisState } from "./engine";
import type { MoveNode } from "./tree";

interface LineProps {
  line: Pick<EngineLine, "moves" | "labels">;
  /** Hears the line's moves, up to the one that was pressed. */
  onChoice: (moves: string[]) => unknown;
}

/** As many of a line's moves as fit on one row. */
export const LineMoves = ({ line, onChoice }: LineProps) => (
  <span class="engine-moves">
    {line.labels.map((label, at) => (
      <button key={at} tabIndex={at ? -1 : 0} onClick={() => onChoice(line.moves.slice(0, at + 1))}>
        {label}
      </button>
    ))}
  </span>
);

/** The lines stand still under the pointer, so that a press plays what was read. */
function Lines({ board, view }: { board: AnalysisState; view?: EngineView }) {
  const [held, setHeld] = useState<{ node: MoveNode | null; view?: EngineView }>();
  const [node, after] = [board.node.value, board.moves.value];
  const { lines = [] } = (held?.node === node && held.view) || view || {};
  const play = (moves: string[]) => (moves.length > 1 ? board.play(moves, { after }) : board.tryMove(moves[0]!, node));
  return (
    <ol
      class="engine-lines unmarked"
      aria-label="Best lines"
      onPointerEnter={() => setHeld({ node, view })}
      onPointerLeave={() => setHeld(undefined)}
    >
      {lines.map((line, at) => (
        <li key={at}>
          <strong>{line.score.text}</strong>
          {line.moves.length ? <LineMoves line={line} onChoice={play} /> : node?.position.outcome}
        </li>
      ))}
    </ol>
  );
}

export function EnginePanel({ board }: { board: AnalysisState }) {
  const [isOn, found, failure] = [board.showsLines.value, board.view.value, board.engineFailure.value];
  const depth = found?.value.depth;
  return (
    <div class="engine-panel no-print" data-state={!isOn ? "off" : found?.isFinal ? "done" : "running"}>
      <div class="chips">
        <button class="chip" aria-pressed={isOn} title="Stockfish’s best lines (l)" onClick={board.toggleLines}>
          Engine
        </button>
        {isOn && (
          <button class="chip" aria-pressed={board.showsThreat.value} title="Threat (x)" onClick={board.toggleThreat}>
            Threat
          </button>
        )}
        {isOn && !failure && <span class="small">{depth ? `Depth ${depth}` : !found && "Thinking…"}</span>}
        <button
          class="chip play-on"
          aria-pressed={!!board.opponent.value}
          onClick={board.opponent.value ? board.stopPlaying : board.playOn}
        >
          Play on from here
        </button>
      </div>
      {isOn && !failure && <Lines board={board} view={found?.value} />}
      {isOn && !failure && board.showsThreat.value && (
        <p class="threat" role="status">
          {board.threat.value?.text ?? "Looking for a threat…"}
        </p>
      )}
    </div>
  );
}
