/** One game: where it turned, how it went and what decided it. All of it leads to the review. */
import { useMemo } from "preact/hooks";
import { Diagram } from "../../../lib/board/Diagram";
import type { GameCard as Game } from "../../../lib/python/contract";
import { GameLink } from "../../shared/GameLink";
import { ResultMark } from "../../shared/ResultStrip";
import { useScanInView, type Scanner } from "./scanInView";

/** The player's winning chances, from the first move to the last. The sentence under it is its alternative. */
function Chances({ chances, turning_point: turn }: Game) {
  const across = (at: number) => (100 * at) / Math.max(1, chances.length - 1);
  const point = (value: number, at: number) => `${across(at).toFixed(1)},${(100 - value).toFixed(1)}`;
  const line = useMemo(() => chances.map(point).join(" "), [chances]);
  return (
    <div class="chances" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {line && <polygon points={`0,100 ${line} 100,100`} />}
        <path d="M0 50H100" />
        {line && <polyline points={line} />}
      </svg>
      {turn && (
        <span
          class={turn.is_own ? "bad" : "good"}
          style={{ left: `${across(turn.position)}%`, bottom: `${chances[turn.position]}%` }}
        />
      )}
    </div>
  );
}

export function GameCard({ game, isDated, scanner }: { game: Game; isDated: boolean; scanner: Scanner }) {
  const { id, score, result, opponent, frame, sentence, accuracy, chances } = game;
  const card = useScanInView<HTMLLIElement>(sentence ? null : id, scanner);
  const state = chances.length ? "scanned" : sentence ? "unscannable" : "waiting";
  return (
    <li ref={card} class="card game-card" data-state={state}>
      {frame ? <Diagram frame={frame} colour={game.colour} alternative={frame.label} /> : <div class="no-board" />}
      <div class="game-head">
        <ResultMark score={score} />
        <GameLink game={id}>
          <span class="visually-hidden">{result} against </span>
          {opponent}
        </GameLink>
        {accuracy !== null && (
          <p class="small">
            <strong>{accuracy}</strong> accuracy
          </p>
        )}
      </div>
      <p class="small game-about">
        <span title={game.opening}>{game.opening}</span>
        <span>{[isDated && game.date, game.about].filter(Boolean).join(" · ")}</span>
      </p>
      {state !== "unscannable" && <Chances {...game} />}
      <p class="game-sentence">
        {state !== "scanned" && `${result}. `}
        {sentence || <span class="small">{scanner.isOn ? "Scanning…" : "Not scanned yet."}</span>}
      </p>
    </li>
  );
}
