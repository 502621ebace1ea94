/** One game on the analysis board, with its review around it. */
import { useState } from "preact/hooks";
import type { GameSource, GameView } from "../../../lib/python/contract";
import { hrefTo, place } from "../../../lib/route";
import { Icon } from "../../../lib/ui/Icon";
import { Notice } from "../../../lib/ui/Notice";
import { Progress } from "../../../lib/ui/Progress";
import { AnalysisBoard, useAnalysisBoard } from "../../shared/analysis/AnalysisBoard";
import { AboutGame, Course, Marks } from "./Panels";
import "./review.css";
import { arrowsFor, PrintedMoments, Said } from "./Said";
import { askForReview, useReview, type ReviewState } from "./useReview";
import { useWalk } from "./useWalk";

/** What keeps the review from going on, or from being whole. */
function Notices({ game, failure, state }: ReviewState) {
  return (
    <>
      {game?.problem && <Notice text={game.problem} />}
      {failure ? (
        <Notice tone="problem" text={failure.message}>
          {game && <button onClick={askForReview}>Try again</button>}
        </Notice>
      ) : (
        state === "paused" && (
          <Notice text="A full review takes Stockfish, a 2 MB download.">
            <button onClick={askForReview}>Review this game</button>
          </Notice>
        )
      )}
    </>
  );
}

function Back({ source }: { source: GameSource }) {
  const [anchor, label] = source.id ? (["games", "All games"] as const) : (["paste", "Another game"] as const);
  return (
    <a class="review-back no-print" href={hrefTo(anchor)} aria-label={label} title={label}>
      <Icon path="m15 6-6 6 6 6" />
    </a>
  );
}

function OnBoard({ source, game, answer }: { source: GameSource; game: GameView; answer: ReviewState }) {
  const [asking, ask] = useState<number | null>(null);
  const board = useAnalysisBoard({
    start: game.start!,
    mainLine: game.main_line,
    startScore: game.review?.start_score,
    startClockS: game.start_clock_s,
    bottom: game.colour,
    id: source.id || `pasted:${game.start} ${game.main_line.map(({ uci }) => uci).join("")}`,
    game: source.id || undefined,
    ply: place.value.ply,
    concealed: asking !== null,
    tags: game.tags,
    comment: game.preface,
  });
  const walk = useWalk(game, board, asking, ask);
  const [own, other] = game.players.map(({ name, rating }, side) => (
    <>
      {(board.bottom.value === game.colour) === (side === 1) && <Back source={source} />}
      <strong>{name}</strong> {rating}
    </>
  ));
  return (
    <div id="review" data-state={answer.state} data-fen={board.position.value?.fen}>
      <AnalysisBoard
        board={board}
        players={game.colour === "white" ? { white: own, black: other } : { white: other, black: own }}
        said={<Said game={game} board={board} walk={walk} id={source.id} />}
        arrows={arrowsFor(game, walk)}
        after={
          <>
            <PrintedMoments game={game} />
            {game.review && <Marks review={game.review} />}
            <AboutGame game={game} walk={walk} />
          </>
        }
      >
        <Notices {...answer} />
        {game.moves.length > 0 && (game.review ?? game.steps.length > 0) && (
          <Course game={game} walk={walk} ply={board.ply.value}>
            {answer.state === "running" && <progress aria-label="Stockfish is reviewing the game" />}
          </Course>
        )}
      </AnalysisBoard>
    </div>
  );
}

export function Review({ source }: { source: GameSource }) {
  const answer = useReview(source);
  const { game, failure, state } = answer;
  if (game?.start) return <OnBoard source={source} game={game} answer={answer} />;
  return (
    <div id="review" class="stack" data-state={state}>
      <Notices {...answer} />
      {game ? <AboutGame game={game} /> : !failure && <Progress label="Opening the game…" />}
    </div>
  );
}

/** `at=game:ID`. */
export const OwnGame = () => <Review source={{ id: place.value.subject ?? "none", pgn: "", colour: "" }} />;
