import type { Results } from "../../../lib/python/contract";
import "./games.css";

/** Wins, draws and losses as shares of one bar. */
export function ResultBar({ won, drawn, lost, text }: Results) {
  return (
    <span class="result-bar" role="img" aria-label={text} title={text}>
      {[won, drawn, lost].map((games, index) => (
        <span key={index} style={{ flexGrow: games }} />
      ))}
    </span>
  );
}
