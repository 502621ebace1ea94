/** One mistake on a board: watch what it led to, or find the better move. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../../lib/board/Board";
import type { Frame, Lesson as LessonData } from "../../../lib/python/contract";
import "./lesson.css";
import { MoveForm, Promotions } from "./MoveForm";
import { useAttempts } from "./useAttempts";
import { usePlayback } from "./usePlayback";

interface Props {
  lesson: LessonData;
  /** Begin by asking for the move, with nothing given away. */
  quiz?: boolean;
  /** Buttons that follow its own. */
  children?: ComponentChildren;
}

type Stage = "story" | "asking" | "answered";

function Line({
  label,
  frames,
  shown,
  onShow,
}: {
  label: string;
  frames: Frame[];
  shown: Frame;
  onShow: (frame: Frame) => void;
}) {
  return (
    <div class="line" role="group" aria-label={label}>
      {frames.map((frame, index) => (
        <button key={index} class="chip" aria-pressed={frame === shown} onClick={() => onShow(frame)}>
          {frame.label}
        </button>
      ))}
    </div>
  );
}

export function Lesson({ lesson, quiz = false, children }: Props) {
  const { story, point, better, start } = lesson;
  const [stage, setStage] = useState<Stage>(quiz ? "asking" : "story");
  const { frame, show, play } = usePlayback(quiz ? start : story[0]!, quiz ? null : [...story, story[point]!]);
  const attempts = useAttempts(lesson, show, () => setStage("answered"));

  function ask() {
    attempts.reset();
    setStage("asking");
    show(start);
  }

  function tell() {
    attempts.reset();
    setStage("story");
    play([...story, story[point]!]);
  }

  function reveal() {
    attempts.reset(lesson.answer);
    setStage("answered");
    show(better[0]!);
  }

  const asking = stage === "asking";
  return (
    <div class="lesson" data-stage={stage}>
      <Board
        frame={frame}
        colour={lesson.colour}
        alternative={`The position before ${lesson.move}. ${lesson.description}`}
        legal={asking && !attempts.busy ? lesson.legal : undefined}
        onMove={attempts.moved}
      />
      <div class="stack">
        <p class="lesson-message" role="status">
          {attempts.message}
        </p>
        <p class="lesson-why">
          {asking ? lesson.prompt : stage === "story" ? lesson.why : `${lesson.move}? ${lesson.why}`}
        </p>
        {stage === "story" && <Line label="What it led to" frames={story} shown={frame} onShow={show} />}
        {stage === "answered" && <Line label="The better line" frames={better} shown={frame} onShow={show} />}
        {asking && <Promotions moves={attempts.promotions} onMove={attempts.check} />}
        {asking && <MoveForm busy={attempts.busy} onMove={attempts.check} />}
        {/* The same two buttons throughout, so that they keep the keyboard's focus. */}
        <div class="row no-print">
          <button
            class={stage === "story" ? "primary" : undefined}
            onClick={({ detail }) => detail < 2 && (asking ? tell : ask)()}
          >
            {asking ? "Show my mistake" : stage === "story" ? "Try it" : "Try again"}
          </button>
          <button onClick={({ detail }) => detail < 2 && (stage === "answered" ? tell : reveal)()}>
            {stage === "answered" ? "Show my mistake" : "Show the answer"}
          </button>
          {children}
        </div>
        <p class="small">
          {lesson.where}.{" "}
          {lesson.url && (
            <a href={lesson.url} target="_blank" rel="noreferrer">
              Open the game
            </a>
          )}
        </p>
      </div>
    </div>
  );
}
