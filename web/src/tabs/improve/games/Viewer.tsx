/** One game, over the page. What is under it stays as it was, for Back. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useOnce } from "../../../lib/ui/CarefulButton";
import { Notice } from "../../../lib/ui/Notice";
import { Progress } from "../../../lib/ui/Progress";
import { gameInAddress, leaveGame } from "../../shared/GameLink";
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

export function Viewer({ id }: { id: string }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const answer = useGame(id);
  const { game } = answer;
  const once = useOnce();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close(); // which gives the focus back to the link
  }, []);

  const engine = <Engine {...answer} />;
  return (
    <dialog
      ref={dialog}
      id="viewer"
      class="no-print"
      aria-labelledby="viewer-title"
      onClose={() => gameInAddress()?.id === id && leaveGame()}
    >
      <header>
        <div>
          <h2 id="viewer-title" tabIndex={-1} autofocus>
            {game?.title ?? "Your game"}
          </h2>
          <p class="small">
            {game?.about}{" "}
            {game?.link && (
              <a href={game.link.url} target="_blank" rel="noreferrer">
                {game.link.label}
              </a>
            )}
          </p>
        </div>
        <button onClick={once(() => dialog.current?.close())}>Close</button>
      </header>
      {game?.steps.length ? (
        <Replay id={id} game={game}>
          {engine}
        </Replay>
      ) : (
        engine
      )}
    </dialog>
  );
}
