/** A session's games as a large strip, oldest first. One that was entered by hand is hollow, and leads nowhere. */
import type { GameLine } from "../../lib/python/contract";
import { GameLink } from "../shared/GameLink";
import { ResultMark } from "../shared/ResultStrip";

/** A longer session has smaller marks. */
const MOST_LARGE = 18;

function Tile({ game: { id, score, time, description } }: { game: GameLine }) {
  return (
    <>
      <ResultMark score={score} />
      <span aria-hidden="true">{id ? time : "by you"}</span>
      <span class="visually-hidden">{description}</span>
    </>
  );
}

export function Evening({ games }: { games: GameLine[] }) {
  return (
    <ol class="evening unmarked" data-long={games.length > MOST_LARGE}>
      {games.map((game, index) => (
        <li key={game.id || index}>
          {game.id ? (
            <GameLink game={game.id} title={game.description}>
              <Tile game={game} />
            </GameLink>
          ) : (
            <div class="entered">
              <Tile game={game} />
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}
