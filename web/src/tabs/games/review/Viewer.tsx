/** One game, move by move. */
import { place } from "../../../lib/route";
import { Notice } from "../../../lib/ui/Notice";
import { Progress } from "../../../lib/ui/Progress";
import { Replay } from "./Replay";
import { useGame } from "./useGame";
import "./viewer.css";

function Engine({ game, failure, waits, study }: ReturnType<typeof useGame>) {
  if (failure)
    return (
      <Notice tone="problem" text={failure.message}>
        {game && <button onClick={study}>Try again</button>}
      </Notice>
    );
  if (!game) return <Progress label="Opening the game…" />;
  if (game.is_done) {
    const note = game.note ?? (game.moments.length ? null : "Stockfish finds no key moment in this game.");
    return note && <p class="small">{note}</p>;
  }
  if (!waits) return <Progress label="Stockfish is looking for the key moments…" />;
  return (
    <Notice text="Stockfish can find the key moments. It is a 2 MB download.">
      <button onClick={study}>Scan this game</button>
    </Notice>
  );
}

export function Viewer() {
  const id = place.value.subject ?? "";
  const answer = useGame(id);
  const { game } = answer;
  const engine = <Engine {...answer} />;
  return (
    <section id="viewer" aria-labelledby="viewer-title">
      <header>
        <div>
          <h2 id="viewer-title">{game?.title ?? "Your game"}</h2>
          <p class="small">
            {game?.about}{" "}
            {game?.link && (
              <a href={game.link.url} target="_blank" rel="noreferrer">
                {game.link.label}
              </a>
            )}
          </p>
        </div>
      </header>
      {game?.steps.length ? (
        <Replay id={id} game={game}>
          {engine}
        </Replay>
      ) : (
        engine
      )}
    </section>
  );
}
