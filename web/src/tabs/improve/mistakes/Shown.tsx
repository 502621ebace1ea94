/** A mistake that goes on a board once a deep look has confirmed it. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStillness } from "../../../data/engine/state";
import { lessonOn } from "../../../data/engine/work";
import { asFailure, type Failure } from "../../../lib/failure";
import type { Lesson as LessonData } from "../../../lib/python/contract";
import { Notice } from "../../../lib/ui/Notice";
import { Progress } from "../../../lib/ui/Progress";
import { Lesson } from "../../shared/lesson/Lesson";
import { Waiting } from "../../shared/lesson/Waiting";

interface Props {
  /** Give it a `key` too, so that each starts afresh. */
  drill: string;
  quiz?: boolean;
  /** Called in place of saying that the move was no mistake after all. */
  onCleared?: () => void;
  children?: ComponentChildren;
}

export function Shown({ drill, quiz, onCleared, children }: Props) {
  const [{ lesson, failure }, setState] = useState<{ lesson?: LessonData | null; failure?: Failure }>({});
  const [tries, setTries] = useState(0);
  useStillness();
  useEffect(() => {
    const controller = new AbortController();
    setState({});
    lessonOn(drill, controller.signal).then(
      (lesson) => (lesson || !onCleared ? setState({ lesson }) : onCleared()),
      (error) => controller.signal.aborted || setState({ failure: asFailure(error) }),
    );
    return () => controller.abort();
  }, [tries]);

  if (lesson)
    return (
      <div class="stack" data-fen={lesson.start.fen}>
        {!quiz && lesson.history && <p>{lesson.history}</p>}
        <Lesson lesson={lesson} quiz={quiz}>
          {children}
        </Lesson>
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
