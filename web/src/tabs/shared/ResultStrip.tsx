/** Games as a row of W, D and L, oldest first. Each leads to its game. */
import type { GameLine, Session } from "../../lib/python/contract";
import { GameLink } from "./GameLink";
import "./results.css";

const LETTERS: Record<number, string> = { 1: "W", 0.5: "D", 0: "L" };

/** It is for the eye: say the result in words beside it. */
export const ResultMark = ({ score }: { score: number }) => (
  <span class="result" data-result={LETTERS[score]} aria-hidden="true">
    {LETTERS[score]}
  </span>
);

export function ResultStrip({ games }: { games: Pick<GameLine, "id" | "score" | "description">[] }) {
  return (
    <ol class="result-strip unmarked">
      {games.map(({ id, score, description }) => (
        <li key={id}>
          <GameLink game={id} title={description}>
            <ResultMark score={score} />
            <span class="visually-hidden">{description}</span>
          </GameLink>
        </li>
      ))}
    </ol>
  );
}

/** When it was, its games, and how it came out. */
export function SessionStrip({ session }: { session: Session }) {
  return (
    <div class="session">
      <h3>{session.when}</h3>
      <ResultStrip games={session.games} />
      <p class="small">{session.summary}</p>
    </div>
  );
}
