/** The one position to fix. Once it is up it stays, whatever the scan finds next. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { findings, scan } from "../../data/engine/state";
import { analysed } from "../../data/report/state";
import { searchId } from "../../data/sources/search";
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
  const [last, asked] = [chosen(), { search: searchId.peek(), report: analysed.peek() }];
  if (last?.lesson && last.report === asked.report) return;
  try {
    const lesson = await python.call("mistakes.fix", { shown: last?.lesson?.id ?? null }, { signal });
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
  if (failure) return <Notice tone="problem" text={failure.message} />;
  if (!lesson && status !== "running" && !coverage?.games) return null;
  if (!lesson && status === "done" && chosen()) return null;
  return (
    <section class="card stack fix" id={lesson ? "fix" : undefined} data-fen={lesson?.start.fen} aria-label="Fix">
      <header>
        <h2>
          <span>Fix:</span> {lesson?.move ?? "…"}
        </h2>
        <p>{lesson ? lesson.history || "From your own games." : "A mistake from your own games."}</p>
      </header>
      {lesson ? (
        <Lesson key={lesson.id} lesson={lesson} />
      ) : (
        <Waiting>{status === "paused" ? "The scan is paused." : <Progress label="Stockfish is looking…" />}</Waiting>
      )}
    </section>
  );
}
