/** A mistake that goes on a board once a deep look has confirmed it. */
import { useEffect, useState } from "preact/hooks";
import { useStillness } from "../../../data/engine/state";
import { lessonOn } from "../../../data/engine/tasks";
import { asFailure, type Failure } from "../../../lib/failure";
import type { Lesson as LessonData } from "../../../lib/python/contract";
import { Notice } from "../../../lib/ui/Notice";
import { Progress } from "../../../lib/ui/Progress";
import { Lesson } from "../../shared/lesson/Lesson";
import { Waiting } from "../../shared/lesson/Waiting";

/** Give it a `key` too, so that each starts afresh. */
export function Shown({ mistake }: { mistake: string }) {
  const [{ lesson, failure }, setState] = useState<{ lesson?: LessonData | null; failure?: Failure }>({});
  const [tries, setTries] = useState(0);
  useStillness();
  useEffect(() => {
    const controller = new AbortController();
    setState({});
    lessonOn(mistake, controller.signal).then(
      (lesson) => setState({ lesson }),
      (error) => controller.signal.aborted || setState({ failure: asFailure(error) }),
    );
    return () => controller.abort();
  }, [tries]);

  if (lesson)
    return (
      <div class="stack" data-fen={lesson.start.fen}>
        {lesson.history && <p>{lesson.history}</p>}
        <Lesson lesson={lesson} />
      </div>
    );
  return (
    <Waiting>
      {failure && (
        <Notice tone="problem" text={failure.message}>
          <button onClick={() => setTries(tries + 1)}>Try again</button>
        </Notice>
      )}
      {lesson === null && <p>On a deeper look, this move was not the mistake that it seemed.</p>}
      {lesson === undefined && !failure && <Progress label="Taking a deep look…" />}
    </Waiting>
  );
}
