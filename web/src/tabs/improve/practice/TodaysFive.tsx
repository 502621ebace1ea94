/** The positions that Practise will set, and where practice stands. */
import { scan } from "../../../data/engine/state";
import { startRound } from "../../../data/practice/round";
import { Diagram } from "../../../lib/board/Diagram";
import type { Today } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import type { Once } from "../../../lib/ui/CarefulButton";
import { GameLink } from "../../shared/GameLink";
import { PracticeWeek } from "../../shared/PracticeWeek";
import { useUpcoming } from "./useUpcoming";

const PLACES = 5;

function InGames({ today: { in_games, recurrences } }: { today: Today }) {
  if (!in_games) return null;
  return (
    <div class="in-games small">
      <strong>{in_games}</strong>
      {recurrences.map(({ text, game, ply }) => (
        <GameLink key={game} game={game} ply={ply}>
          {text}
        </GameLink>
      ))}
    </div>
  );
}

export function TodaysFive({ today, once }: { today: Today | undefined; once: Once }) {
  const { boards, mix, isChoosing } = useUpcoming();
  const { status } = scan.value;
  const isComing = isChoosing || (status === "running" && boards.length < PLACES);
  const isEmpty = status === "done" && today?.has_positions === false;
  const title = today?.is_done
    ? "Done for today"
    : boards.length % PLACES && !isComing
      ? "Today’s positions"
      : "Today’s five";
  const instead = isEmpty
    ? `No new position to practise. ${today.outlook}`
    : isComing
      ? "Finding positions in your games…"
      : "They come from Stockfish’s scan of your own games.";
  const more = isComing && boards.length % PLACES ? " Finding more…" : "";
  const aside = mix && `${today?.is_done ? "Next: " : ""}${mix}${more}`;
  return (
    <Card id="drills" label="Practice" title={title} aside={aside} span={7}>
      <div class="five" aria-busy={isChoosing}>
        <ol class="unmarked">
          {Array.from({ length: PLACES }, (_, place) => boards[place]).map((board) =>
            board ? (
              <li data-fen={board.frame.fen}>
                <Diagram frame={board.frame} colour={board.colour} alternative={board.description} />
                {board.task}
              </li>
            ) : (
              <li aria-hidden="true">
                <div class="five-space" />
                &nbsp;
              </li>
            ),
          )}
        </ol>
        {!boards.length && <p>{instead}</p>}
      </div>
      <div class="five-foot row">
        {!isEmpty && (
          <button class="primary no-print" onClick={once(() => startRound())}>
            Practise
          </button>
        )}
        <p class="small">
          {today?.counts} {today?.streak}
        </p>
        <PracticeWeek today={today} />
      </div>
      {today && <InGames today={today} />}
    </Card>
  );
}
