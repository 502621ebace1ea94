import type { Session } from "../../lib/python/contract";
import "./shared.css";

export function SessionGames({ session }: { session: Session }) {
  return (
    <ol class="session-games unmarked">
      {session.games.map(({ time, result, opponent, control, rating_change, url }, index) => (
        <li key={index}>
          <span class="small">{time}</span>
          <span>
            {url ? (
              <a href={url} target="_blank" rel="noreferrer">
                {result}
              </a>
            ) : (
              result
            )}{" "}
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
