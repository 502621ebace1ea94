/** Why the player lost last. It follows the games and the scan until the player touches it, and then stays. */
import { computed, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { resume } from "../../data/engine/scan";
import { findings, scan } from "../../data/engine/state";
import { last, useStored } from "../../data/report/last";
import { analyseOptions } from "../../data/report/options";
import { searchId } from "../../data/sources/search";
import { Diagram } from "../../lib/board/Diagram";
import { LineChart } from "../../lib/charts/LineChart";
import { asFailure, type Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import type { FixStory } from "../../lib/python/contract";
import { spanning } from "../../lib/ui/Card";
import { Notice } from "../../lib/ui/Notice";
import { Progress } from "../../lib/ui/Progress";
import { GameLink } from "../shared/GameLink";
import { Lesson } from "../shared/lesson/Lesson";
import { Waiting } from "../shared/lesson/Waiting";

const latest = signal<{ search: number; story?: FixStory | null; failure?: Failure } | null>(null);

/** It outlasts the page, so that a return to Summary finds the board there. */
const answer = computed(() => (latest.value?.search === searchId.value ? latest.value : null));

const filters = computed(() => JSON.stringify(analyseOptions()));

export const hasFix = () => !!answer.value?.story?.lesson;

async function ask(signal: AbortSignal, isHeld: () => boolean): Promise<void> {
  const search = searchId.peek();
  const result = await python.call("mistakes.fix", {}, { signal }).then(
    (story) => ({ search, story }),
    (error: unknown) => (signal.aborted ? null : { search, failure: asFailure(error) }),
  );
  if (!signal.aborted && !isHeld() && JSON.stringify(result) !== JSON.stringify(latest.peek())) latest.value = result;
}

function Intro({ story: { source, why, note } }: { story: FixStory }) {
  return (
    <div class="fix-intro">
      {source && <p class="small">{source}</p>}
      {why && <p class="fix-why">{why}</p>}
      {note && <p class="small">{note}</p>}
    </div>
  );
}

/** How the game went, and the way to its review. */
function Review({ story: { game, ply, chances, lesson } }: { story: FixStory }) {
  const points = chances.map(({ label, value, text }, x) => ({ x, y: value, title: label, text }));
  return (
    <>
      {lesson && ply !== null && points.length > 0 && (
        <figure class="fix-chances">
          <figcaption class="small">Your winning chances</figcaption>
          <LineChart
            points={points}
            alternative={`Your winning chances: ${points[ply]!.text} before ${lesson.move}, and ${points[ply + 1]!.text} after it.`}
            xTicks={[{ x: ply, label: "▲" }]}
            format={(chance) => `${chance}%`}
            includes={[0, 100]}
          />
        </figure>
      )}
      <GameLink game={game} class="more no-print">
        Review the whole game
      </GameLink>
    </>
  );
}

function Search() {
  const { status } = scan.value;
  if (status === "done" && answer.value) return <p>Stockfish finds no clear mistake to put right.</p>;
  if (status !== "paused" || !answer.value) return <Progress label="Stockfish is looking…" />;
  return (
    <button class="no-print" onClick={resume}>
      Find the mistake
    </button>
  );
}

export function Fix() {
  const touchedUnder = useRef<string>(null);
  useEffect(() => {
    if (!findings.value) return;
    const controller = new AbortController();
    if (touchedUnder.current !== filters.peek()) touchedUnder.current = null;
    if (!touchedUnder.current) void ask(controller.signal, () => !!touchedUnder.current);
    return () => controller.abort();
  }, [findings.value]);

  const { story: fresh, failure } = answer.value ?? {};
  const { status } = scan.value;
  useStored("fix", fresh?.lesson || status === "done" ? fresh : undefined);
  const story = answer.value ? fresh : last.value.fix;
  if (story === null && status !== "running") return null;
  const touch = () => void (touchedUnder.current = fresh?.lesson ? filters.peek() : null);
  const title = story?.title ?? "Why you lost last";
  const pictured = story?.lesson ? `The position before ${story.lesson.move}` : "The end of the game";
  return (
    <section
      {...spanning(7, "card titled fix")}
      id={story?.lesson ? "fix" : undefined}
      data-fen={story?.lesson?.start.fen}
      aria-label={title}
      onPointerDownCapture={touch}
      onFocusIn={touch}
    >
      <h2>{title}</h2>
      {failure ? (
        <Notice tone="problem" text={failure.message} />
      ) : fresh?.lesson ? (
        <Lesson
          key={fresh.lesson.id}
          lesson={fresh.lesson}
          quiz
          intro={<Intro story={fresh} />}
          source={<Review story={fresh} />}
        />
      ) : (
        <Waiting board={story && <Diagram frame={story.frame} colour={story.colour} alternative={pictured} />}>
          {story && <Intro story={story} />}
          {!story?.lesson && <Search />}
          {story && <Review story={story} />}
        </Waiting>
      )}
    </section>
  );
}
