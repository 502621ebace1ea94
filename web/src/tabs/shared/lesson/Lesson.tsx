/** One mistake on a board: watch what it led to, or find the better move. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Lesson as LessonData } from "../../../lib/python/contract";
import { useOnce } from "../../../lib/ui/CarefulButton";
import { MoveForm } from "./MoveForm";
import { LessonBoard, Line, Source, storyOf } from "./parts";
import { usePlayback } from "./usePlayback";
import { useTrying } from "./useTrying";

interface Props {
  lesson: LessonData;
  /** Begin by asking for the move, with nothing given away. */
  quiz?: boolean;
  /** What comes before its words, and what takes the place of the line on where it is from. */
  intro?: ComponentChildren;
  source?: ComponentChildren;
  /** Buttons that follow its own. */
  children?: ComponentChildren;
}

type Stage = "story" | "asking" | "answered";

export function Lesson({ lesson, quiz = false, intro, source, children }: Props) {
  const { story, better } = lesson;
  const [stage, setStage] = useState<Stage>(quiz ? "asking" : "story");
  const playback = usePlayback(quiz ? story.slice(0, 1) : storyOf(lesson));
  const trying = useTrying(lesson.prompt, playback, ({ kind }) => kind === "solved" && setStage("answered"));
  const once = useOnce();

  function enter(next: Stage) {
    trying.restart(next === "answered" ? lesson.answer : "");
    setStage(next);
    playback.play({ story: storyOf(lesson), asking: story.slice(0, 1), answered: better.slice(0, 1) }[next]);
  }

  const asking = stage === "asking";
  const to = (next: Stage) => () => enter(next);
  const buttons: Record<Stage, [string, () => void][]> = {
    story: [
      ["Try it", to("asking")],
      ["Show the answer", to("answered")],
    ],
    asking: [
      trying.phase === "refuted"
        ? ["Try again", () => trying.takeBack()]
        : trying.hint
          ? ["Hint", trying.hint]
          : ["Show my mistake", to("story")],
      ["Show the answer", to("answered")],
    ],
    answered: [
      ["Try again", to("asking")],
      ["Show my mistake", to("story")],
    ],
  };
  return (
    <div class="lesson" data-stage={stage}>
      <LessonBoard lesson={lesson} playback={playback} trying={asking ? trying : null} />
      <div class="stack">
        {intro}
        <div class="lesson-words">
          <p class="lesson-message" role="status">
            {trying.message}
          </p>
          <p class="lesson-why" hidden={asking && trying.isExplaining}>
            {asking ? trying.prompt.text : stage === "story" ? lesson.why : `${lesson.move}? ${lesson.why}`}
          </p>
        </div>
        {stage === "story" && <Line label="What it led to" frames={story} playback={playback} />}
        {stage === "answered" && <Line label="The better line" frames={better} playback={playback} />}
        {asking && <MoveForm trying={trying} />}
        {/* The same two buttons throughout, so that they keep the keyboard's focus. */}
        <div class="row no-print">
          {buttons[stage].map(([label, act], index) => (
            <button key={index} class={stage === "story" && !index ? "primary" : undefined} onClick={once(act)}>
              {label}
            </button>
          ))}
          {children}
        </div>
        {source ?? <Source lesson={lesson} />}
      </div>
    </div>
  );
}
