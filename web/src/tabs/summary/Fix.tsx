/** The one position to fix. Once it is up it stays, whatever the scan finds next. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { findings, scan } from "../../data/engine/state";
import { last, useStored } from "../../data/report/last";
import { analysed } from "../../data/report/state";
import { searchId } from "../../data/sources/search";
import { Diagram } from "../../lib/board/Diagram";
import { asFailure, type Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import type { Lesson as LessonData } from "../../lib/python/contract";
import { Notice } from "../../lib/ui/Notice";
import { Progress } from "../../lib/ui/Progress";
import { Lesson } from "../shared/lesson/Lesson";
import { Waiting } from "../shared/lesson/Waiting";

interface Chosen {
  search: number;
  report: unknown;
  lesson: LessonData | null;
  failure?: Failure;
}

const latest = signal<Chosen | null>(null);
const chosen = () => (latest.value?.search === searchId.value ? latest.value : null);

export const hasFix = () => !!chosen()?.lesson;

async function choose(signal: AbortSignal): Promise<void> {
  const [before, asked] = [chosen(), { search: searchId.peek(), report: analysed.peek() }];
  if (before?.lesson && before.report === asked.report) return;
  try {
    const lesson = await python.call("mistakes.fix", { shown: before?.lesson?.id ?? null }, { signal });
    latest.value = { ...asked, lesson };
  } catch (error) {
    if (!signal.aborted) latest.value = { ...asked, lesson: null, failure: asFailure(error) };
  }
}

export function Fix() {
  useEffect(() => {
    if (!findings.value) return;
    const controller = new AbortController();
    void choose(controller.signal);
    return () => controller.abort();
  }, [findings.value]);

  const { lesson, failure } = chosen() ?? {};
  const { status, coverage } = scan.value;
  useStored("fix", failure ? undefined : lesson);
  const shown = chosen() ? lesson : last.value.fix;
  if (failure) return <Notice tone="problem" text={failure.message} />;
  if (!shown && status !== "running" && !coverage?.games) return null;
  if (!shown && status === "done" && chosen()) return null;
  return (
    <section class="card stack fix" id={shown ? "fix" : undefined} data-fen={shown?.start.fen} aria-label="Fix">
      <header>
        <h2>
          <span>Fix:</span> {shown?.move ?? "…"}
        </h2>
        <p>{shown ? shown.history || "From your own games." : "A mistake from your own games."}</p>
      </header>
      {lesson ? (
        <Lesson key={lesson.id} lesson={lesson} />
      ) : shown ? (
        <Waiting board={<Diagram frame={shown.story[shown.point]!} colour={shown.colour} alternative={shown.why} />}>
          <p class="lesson-why">{shown.why}</p>
        </Waiting>
      ) : (
        <Waiting>{status === "paused" ? "The scan is paused." : <Progress label="Stockfish is looking…" />}</Waiting>
      )}
    </section>
  );
}
