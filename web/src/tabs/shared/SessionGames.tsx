import type { Session } from "../../lib/python/contract";
import { GameLink } from "./GameLink";
import "./shared.css";

export function SessionGames({ session }: { session: Session }) {
  return (
    <ol class="session-games unmarked">
      {session.games.map(({ time, result, opponent, control, rating_change, id }) => (
        <li key={id}>
          <span class="small">{time}</span>
          <span>
            <GameLink game={id}>{result}</GameLink>{" "}
            <span class="small">
              against {opponent} · {control}
            </span>
          </span>
          <span>
            <span class="visually-hidden">Rating change </span>
            {rating_change}
          </span>
        </li>
      ))}
    </ol>
  );
}
