/** One position of a round. Until it is over, nothing is shown but the question. */
import { useEffect, useRef, useState } from "preact/hooks";
import { addAnswer } from "../../../data/practice/answers";
import { changePlace, nextPosition } from "../../../data/practice/round";
import type { Place } from "../../../data/practice/tab";
import type { Puzzle } from "../../../lib/python/contract";
import type { Once } from "../../../lib/ui/CarefulButton";
import { MoveForm } from "../../shared/lesson/MoveForm";
import { LessonBoard, Line, Source, storyOf } from "../../shared/lesson/parts";
import { usePlayback } from "../../shared/lesson/usePlayback";
import { useTrying, type News } from "../../shared/lesson/useTrying";

type Button = [label: string, act: () => void];

export function Exercise({ puzzle, place, once }: { puzzle: Puzzle; place: Place; once: Once }) {
  const { key, check, lesson, moral } = puzzle;
  const prompt = puzzle.prompt ?? lesson.prompt;
  const stage = place.isOver ? "over" : check && place.called === undefined ? "check" : "asking";
  const playback = usePlayback([{ over: lesson.start, check: check?.frame, asking: prompt.frame }[stage]!]);
  const trying = useTrying(prompt, playback, heard);
  const [hints, setHints] = useState(0);
  const buttonRow = useRef<HTMLDivElement>(null);

  /** A miss is recorded at once, so that leaving does not undo it, and anything else at the end. */
  function note(changes: Partial<Place>) {
    const wasMissed = place.grade === "missed";
    const grade = wasMissed ? "missed" : (changes.grade ?? place.grade);
    changePlace({ ...changes, grade });
    if (!wasMissed && (grade === "missed" || changes.isOver))
      addAnswer({ key, at: Date.now(), grade, fen: lesson.start.fen, played: lesson.played });
  }

  function heard(news: News) {
    if (news.kind === "on") note({ turn: news.next.turn });
    else if (news.kind === "solved") note({ isOver: true });
    else note({ grade: news.kind === "hint" ? "helped" : "missed", isOver: news.kind === "slipped" });
  }

  function call(safe: boolean) {
    const { is_safe, if_safe, if_unsafe } = check!;
    trying.restart(safe ? if_safe : if_unsafe);
    playback.play(is_safe ? lesson.story.slice(1) : [prompt.frame]);
    note({ called: safe, isOver: is_safe, ...(safe !== is_safe && { grade: "missed" }) });
  }

  function hintAtCheck() {
    const next = Math.min(hints + 1, check!.hints.length);
    setHints(next);
    trying.restart(check!.hints[next - 1]!.text);
    playback.show(check!.hints[next - 1]!.frame);
    note({ grade: "helped" });
  }

  const help: Button = trying.hint ? ["Hint", trying.hint] : ["Show the move", trying.reveal];
  const buttons = {
    check: [
      ["Safe", () => call(true)],
      ["Not safe", () => call(false)],
      ["Hint", hintAtCheck],
    ],
    asking: [trying.phase === "refuted" ? ["Try again", () => trying.takeBack()] : help, ["Skip", nextPosition]],
    over: [
      ["Next position", nextPosition],
      ...(puzzle.prompt ? [["Replay", () => playback.play(storyOf(lesson))]] : []),
    ],
  }[stage] as Button[];

  // Whatever had the focus has gone with the stage.
  const first = useRef(stage);
  useEffect(() => {
    const row = buttonRow.current;
    if (stage !== first.current && (stage === "over" || document.activeElement === document.body))
      row?.querySelector("button")?.focus({ preventScroll: true });
  }, [stage]);

  const words = { over: moral, check: check?.prompt, asking: trying.prompt.text }[stage];
  return (
    <div class="lesson" data-stage={stage}>
      <LessonBoard lesson={lesson} playback={playback} trying={stage === "asking" ? trying : null} />
      <div class="stack">
        <div class="lesson-words">
          <p class="lesson-message" role="status">
            {trying.message}
          </p>
          <p class="lesson-why" hidden={stage === "asking" && trying.isExplaining}>
            {words}
          </p>
        </div>
        <div ref={buttonRow} class="row no-print">
          {buttons.map(([label, act], index) => (
            <button key={index} class={stage === "over" && !index ? "primary" : undefined} onClick={once(act)}>
              {label}
            </button>
          ))}
        </div>
        {stage === "asking" && <MoveForm trying={trying} />}
        {stage === "over" && (
          <>
            {puzzle.prompt && <Line label="The better line" frames={lesson.better} playback={playback} />}
            {lesson.history && <p class="small">{lesson.history}</p>}
            <Source lesson={lesson} />
          </>
        )}
      </div>
    </div>
  );
}
