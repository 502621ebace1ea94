/** The cards on the game as a whole. */
import type { ComponentChildren } from "preact";
import type { GameView, ReviewView, SideBySide } from "../../../lib/python/contract";
import { hrefTo } from "../../../lib/route";
import { Card } from "../../../lib/ui/Card";
import { Graph } from "./Graph";
import type { Walk } from "./useWalk";

const MARKS: Record<string, string> = {
  great: "Great",
  best: "Best",
  book: "Book",
  inaccuracy: "Inaccuracies",
  mistake: "Mistakes",
  blunder: "Blunders",
};

interface Props {
  game: GameView;
  walk: Walk;
}

/** Both sides' accuracy over the graph. `children` say how far the engine has got. */
export function Course({ game, walk, ply, children }: Props & { ply: number; children: ComponentChildren }) {
  const { accuracy, usual_accuracy } = game.review ?? {};
  return (
    <section class="card review-course" aria-label="Accuracy and graph">
      <header>
        <p>
          <strong>{accuracy?.values[0] ?? "–"}</strong> your accuracy{usual_accuracy && `, usually ${usual_accuracy}`}
        </p>
        <p>
          <strong>{accuracy?.values[1] ?? "–"}</strong> theirs
        </p>
      </header>
      <Graph game={game} ply={ply} onGo={walk.go} />
      {children}
    </section>
  );
}

function Sides({ caption, rows }: { caption: string; rows: SideBySide[] }) {
  if (!rows.length) return null;
  return (
    <table>
      <thead>
        <tr>
          {[caption, "You", "They"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, values }) => (
          <tr key={label} class={label in MARKS ? `mark-${label}` : ""}>
            <th scope="row">{MARKS[label] ?? label}</th>
            {values.map((value, side) => (
              <td key={side}>{value ?? "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Marks({ review }: { review: ReviewView }) {
  return (
    <section class="card review-marks" aria-label="Marks">
      <Sides caption="Moves" rows={review.marks} />
      <div class="stack">
        <Sides caption="Accuracy" rows={review.phases} />
        <p class="small">Accuracy is by Lichess’s formula. Chess.com uses another, so its figure differs.</p>
      </div>
    </section>
  );
}

/** Without a `walk` there is no board. At the start the card beside the board has the story, so this does not. */
export function AboutGame({ game, walk }: { game: GameView; walk?: Walk }) {
  const isStart = walk?.ply === -1;
  const facts = [...(game.review?.facts ?? []), ...(game.book ? [game.book] : [])];
  const [older, newer] = game.neighbours;
  return (
    <Card title={game.players.map(({ name }) => name).join(" against ")} class="review-about">
      <p class="small">
        {[!isStart && game.result, ...game.about].filter(Boolean).join(" · ")}{" "}
        {game.link && (
          <a href={game.link.url} target="_blank" rel="noreferrer">
            {game.link.label}
          </a>
        )}
      </p>
      {!isStart && game.review && <p>{game.review.story}</p>}
      <ul class="unmarked">
        {facts.map(
          ({ text, ply }) =>
            !(isStart && ply === null) && (
              <li key={`${ply} ${text}`}>
                {ply !== null && (
                  <button class="link" onClick={() => walk?.go(ply + 1)}>
                    {game.moves[ply]!.name}
                  </button>
                )}{" "}
                {text}
              </li>
            ),
        )}
      </ul>
      {(older ?? newer) && (
        <nav class="no-print" aria-label="Other games">
          {older && (
            <a class="button" rel="prev" href={hrefTo("game", older)}>
              Previous game
            </a>
          )}
          {newer && (
            <a class="button" rel="next" href={hrefTo("game", newer)}>
              Next game
            </a>
          )}
        </nav>
      )}
    </Card>
  );
}
