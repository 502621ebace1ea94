/**
 * The analysis board, which every page with a large board is built on.
 *
 *     const board = useAnalysisBoard({ start, mainLine, bottom: "black", id, game, ply });
 *     <AnalysisBoard board={board} players={{ white, black }} said={<Card … />} arrows={arrows}>{panels}</AnalysisBoard>
 *
 * - **Given:** `BoardOptions` in `state.ts`, all optional, and the slots in `Props` below. The main line is a list of the
 *   library's `AnnotatedMove` (`_advice/analysis/pgn.py`), whose scores come from `score_of(cp)`.
 * - **Read,** as signals: `board.position` (FEN, turn, last move; null at first), `moves` (UCI from the start), `ply`,
 *   `isOnMainLine`, `bottom`, `score` and `verdict`.
 * - **Do:** `goTo(ply)`, `backToGame()`, `play(line, { after, show })` for a variation that is kept, `preview` likewise
 *   for one that is only shown, `remove()` to take the last move back, `flip()` and `playOn()`.
 * - **Ask for a move:** `goTo` the position and set `concealed`. `onMove` hears the try at once, and `onVerdict` whether
 *   it `works`, with a `discreet_text` that gives nothing away. `said` stays in view throughout.
 */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Arrow } from "../../../lib/python/contract";
import { Notice } from "../../../lib/ui/Notice";
import "./analysis.css";
import { Controls } from "./Controls";
import { AnalysisState } from "./engine";
import { EnginePanel } from "./EnginePanel";
import { useKeys } from "./keys";
import { MoveList } from "./MoveList";
import "./panels.css";
import { Stage } from "./Stage";
import type { BoardOptions, Colour } from "./state";
import { Tools } from "./Tools";
import { Verdict } from "./Verdict";

export type { AnalysisState, BoardOptions };

export function useAnalysisBoard(options: BoardOptions): AnalysisState {
  const { start, id, game, mainLine = [], ply } = options;
  const board = useMemo(() => new AnalysisState(options), [start, id, game, mainLine.map(({ uci }) => uci).join()]);
  useLayoutEffect(() => board.update(options));
  useLayoutEffect(() => board.open(), [board]);
  useLayoutEffect(() => {
    if (ply !== undefined && board.node.peek()) board.goTo(ply);
  }, [ply]);
  return board;
}

interface Props {
  board: AnalysisState;
  /** Who stands above and below the board. They change places when it is flipped. */
  players?: Record<Colour, ComponentChildren>;
  /** A card on the position, first beside the board. In a variation, the verdict on the move takes its place. */
  said?: ComponentChildren;
  /** Drawn unless a verdict has its own. */
  arrows?: Arrow[];
  /** Cards between that and the moves. */
  children?: ComponentChildren;
  /** Cards after the moves. */
  after?: ComponentChildren;
}

/** Tell the style sheet how far down the page the board begins, so that it can fill the rest of the window. */
function useTop() {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const whole = element.current!;
    const measure = () =>
      whole.style.setProperty("--top", `${Math.round(whole.getBoundingClientRect().top + scrollY)}px`);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(document.body);
    measure();
    return () => observer.disconnect();
  }, []);
  return element;
}

export function AnalysisBoard({ board, players, said, arrows = [], children, after }: Props) {
  const element = useTop();
  useKeys(board);
  const [node, failure, isConcealed] = [board.node.value, board.failure.value, board.isConcealed.value];
  const engineFailure = board.engineFailure.value;
  const hasVerdict = !isConcealed && (!!board.judged.value || !!board.opponent.value || !said);
  const ownArrows = board.verdicts.at(node)?.value.arrows ?? [];
  return (
    <div ref={element} class="analysis" data-fen={node?.position.fen} aria-busy={!node && !failure}>
      {failure ? (
        <Notice tone="problem" text={failure.message} />
      ) : (
        <div class="analysis-main">
          <Stage board={board} players={players} arrows={board.judged.value && hasVerdict ? ownArrows : arrows} />
          <Controls board={board} />
        </div>
      )}
      <div class="analysis-side">
        {hasVerdict ? !failure && <Verdict board={board} /> : said}
        {engineFailure && (
          <Notice tone="problem" text={engineFailure.message}>
            <button onClick={board.askEngine}>Try again</button>
          </Notice>
        )}
        {children}
        {node && (
          <section class="card analysis-moves" aria-label="Moves">
            {!isConcealed && <EnginePanel board={board} />}
            <MoveList board={board} />
            <Tools board={board} />
          </section>
        )}
        {after}
      </div>
    </div>
  );
}
