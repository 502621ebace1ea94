/** A round: its positions one by one, and then how it went. */
import { useEffect, useRef } from "preact/hooks";
import { resume } from "../../../data/engine/scan";
import { scan } from "../../../data/engine/state";
import { endRound, startRound, wasAsked, wasShown } from "../../../data/practice/round";
import type { Round as RoundData } from "../../../data/practice/tab";
import { isSample } from "../../../data/sources/accounts";
import { remembering } from "../../../data/player";
import type { Today } from "../../../lib/python/contract";
import type { Once } from "../../../lib/ui/CarefulButton";
import { Notice } from "../../../lib/ui/Notice";
import { Progress } from "../../../lib/ui/Progress";
import { Waiting } from "../../shared/lesson/Waiting";
import { PracticeWeek } from "../../shared/PracticeWeek";
import { Remember } from "../../shared/Remember";
import { Exercise } from "./Exercise";
import { useRound } from "./useRound";

interface Props {
  round: RoundData;
  today: Today | undefined;
  once: Once;
}

function titleOf({ keys, grades, isFull }: RoundData): string {
  const [index, tried] = [grades.length, grades.filter(Boolean)];
  if (!isFull) return `Position ${index + 1}`;
  if (index < keys.length) return `Position ${index + 1} of ${keys.length}`;
  if (!tried.length) return keys.length ? "That was the last one." : "No position to practise here.";
  return `${tried.filter((grade) => grade === "right").length} of ${tried.length} right first time.`;
}

/** A mark for each position: how it went, or that it is up or still to come. The heading says as much in words. */
function Marks({ round: { keys, grades } }: { round: RoundData }) {
  return (
    <div class="round-marks" aria-hidden="true">
      {keys.map((key, index) => (
        <span key={key} data-grade={index === grades.length ? "up" : grades[index]} />
      ))}
    </div>
  );
}

function Result({ round, today, once }: Props) {
  const offersToRemember = useRef(!remembering.value && !isSample.value).current;
  return (
    <div class="stack">
      <PracticeWeek today={today} />
      {today?.counts && (
        <p class="lead">
          {today.counts} {remembering.value && today.outlook} {today.streak}
        </p>
      )}
      {offersToRemember && round.grades.some(Boolean) && (
        <>
          {!remembering.value && <p>Your misses can come back on the right day only if this browser remembers you.</p>}
          <Remember />
        </>
      )}
      {today?.has_positions && (
        <div>
          <button onClick={once(() => startRound(round.wish.ids || !round.keys.length ? {} : round.wish))}>
            Practise more
          </button>
        </div>
      )}
    </div>
  );
}

export function Round({ round, today, once }: Props) {
  const { puzzle, failure, retry } = useRound(round);
  const index = round.grades.length;
  const isOver = round.isFull && index >= round.keys.length;
  const [whole, heading] = [useRef<HTMLDivElement>(null), useRef<HTMLHeadingElement>(null)];
  useEffect(() => {
    if (!wasAsked()) return;
    heading.current?.focus({ preventScroll: true });
    // After the page's own scroll to the top of a new tab.
    requestAnimationFrame(() => whole.current?.scrollIntoView({ block: isOver ? "nearest" : "start" }));
    if (puzzle || isOver) wasShown();
  }, [index, puzzle, isOver]);
  const isPaused = scan.value.status === "paused" && !round.keys[index] && !round.wish.ids;
  return (
    <div
      ref={whole}
      class="round"
      id={(puzzle || isOver) && today ? "practice" : undefined}
      data-fen={puzzle?.lesson.start.fen}
      data-due={today?.due}
    >
      <div class="round-head">
        <h2 ref={heading} tabIndex={-1}>
          {titleOf(round)}
        </h2>
        <Marks round={round} />
        <button class="link no-print" onClick={once(endRound)}>
          {isOver ? "Close" : "End round"}
        </button>
      </div>
      {isOver ? (
        <Result round={round} today={today} once={once} />
      ) : puzzle ? (
        <Exercise key={puzzle.key} puzzle={puzzle} place={round.place} once={once} />
      ) : (
        <Waiting>
          {failure ? (
            <Notice tone="problem" text={failure.message}>
              <button onClick={retry}>Try again</button>
            </Notice>
          ) : isPaused ? (
            <Notice text="New positions come from Stockfish’s scan of your games.">
              <button onClick={resume}>Scan for positions</button>
            </Notice>
          ) : (
            <Progress label="Finding a position…" />
          )}
        </Waiting>
      )}
    </div>
  );
}
