/** What the player's games say of the position on the board. */
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { findings } from "../../../data/engine/state";
import { analysed } from "../../../data/report/state";
import type { Explored, OpeningMove } from "../../../lib/python/contract";
import { useCall, type Answer } from "../../../lib/python/useCall";
import { Pending } from "../../../lib/ui/Pending";
import type { AnalysisState } from "../../shared/analysis/AnalysisBoard";
import { GameLink } from "../../shared/GameLink";
import { ResultMark } from "../../shared/ResultStrip";
import { ResultBar } from "../shared/ResultBar";

export type Colour = "white" | "black";

const IN_VIEW = 7;

export function useExplored(board: AnalysisState, colour: Colour): Answer<Explored> {
  const version = useMemo(() => ({}), [analysed.value, findings.value]);
  const op = analysed.value && board.position.value ? "openings.explore" : null;
  return useCall(op, { colour, path: board.moves.value }, version);
}

function Move({ move, onPlay }: { move: OpeningMove; onPlay: () => void }) {
  const { label, name, results, is_repeat: isRepeat, repeats_ahead: ahead } = move;
  return (
    <button class="explorer-move" onClick={onPlay}>
      <strong>{label}</strong>
      <span class="small">
        {isRepeat && <span class="opening-mark fix">A repeated mistake</span>}
        {!isRepeat && ahead > 0 && <span class="opening-mark fix">{ahead} to fix ahead</span>} {name}
      </span>
      <span>
        {results.games.toLocaleString("en")}
        <span class="visually-hidden"> played</span>
      </span>
      <ResultBar {...results} />
      <span>{results.score}</span>
    </button>
  );
}

function Moves({ board, explored: { path, moves } }: { board: AnalysisState; explored: Explored }) {
  const [expanded, setExpanded] = useState<string>();
  const list = useRef<HTMLOListElement>(null);
  const shown = expanded === path.join() ? moves : moves.slice(0, IN_VIEW);
  function play({ uci, is_repeat: isRepeat }: OpeningMove) {
    list.current!.focus({ preventScroll: true }); // the button is about to go
    // A mistake is played as the player's own move, so that the board says what is wrong with it.
    void (isRepeat ? board.play : board.preview)([uci], { after: path });
  }
  return (
    <div class="explorer-moves" hidden={!moves.length}>
      <p class="explorer-move eyebrow" aria-hidden="true">
        <span>Move</span> <span /> <span>Games</span> <span /> <span>Score</span>
      </p>
      <ol ref={list} class="unmarked" tabIndex={-1} aria-label="Moves played from here">
        {shown.map((move) => (
          <li key={[...path, move.uci].join()}>
            <Move move={move} onPlay={() => play(move)} />
          </li>
        ))}
      </ol>
      {shown.length < moves.length && (
        <button class="link" onClick={() => setExpanded(path.join())}>
          Show all {moves.length} moves
        </button>
      )}
    </div>
  );
}

interface Props {
  board: AnalysisState;
  answer: Answer<Explored>;
  colours: ComponentChildren;
}

export function Explorer({ board, answer, colours }: Props) {
  const score = board.score.value;
  return (
    <section class="card titled" id="explorer" aria-label="Your games from here" aria-busy={answer.busy}>
      <header>
        {colours}{" "}
        <p class="card-aside">
          {score && `Stockfish ${score.text}`}
          {!board.hasEngine.value && (
            <button class="link" onClick={board.askEngine}>
              Ask Stockfish (2 MB)
            </button>
          )}
        </p>
      </header>
      <Pending answer={answer} label="Sorting your openings…">
        {(explored) => (
          <>
            <div role="status">
              <h2>{explored.name}</h2>
              <p>{explored.summary}</p>
            </div>
            <Moves board={board} explored={explored} />
            <ol class="explorer-games unmarked" aria-label="Newest games" hidden={!explored.games.length}>
              {explored.games.map(({ game, ply }) => (
                <li key={game.id}>
                  <GameLink game={game.id} ply={ply} title={game.description}>
                    <ResultMark score={game.score} />
                    <span class="visually-hidden">{game.description}</span>
                    <span aria-hidden="true">
                      {game.opponent} <span class="small">{game.date}</span>
                    </span>
                  </GameLink>
                </li>
              ))}
            </ol>
          </>
        )}
      </Pending>
    </section>
  );
}
