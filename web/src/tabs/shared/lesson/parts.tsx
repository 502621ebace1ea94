/** What a lesson and an exercise are both made of. */
import { Board } from "../../../lib/board/Board";
import type { Frame, Lesson } from "../../../lib/python/contract";
import { hrefTo } from "../../../lib/route";
import "./lesson.css";
import type { Playback } from "./usePlayback";
import type { Trying } from "./useTrying";

interface Props {
  lesson: Lesson;
  playback: Playback;
  /** While a move is asked for. */
  trying: Trying | null;
}

/** A press on a board that is showing something else brings back the position, in time to pick up a piece. */
export function LessonBoard({ lesson, playback: { frame }, trying }: Props) {
  const isAway = !!trying && frame.fen !== trying.prompt.frame.fen;
  const isHeld = trying?.phase === "checking" || trying?.phase === "promoting";
  return (
    <Board
      frame={frame}
      colour={lesson.colour}
      alternative={trying?.prompt.description ?? `The position before ${lesson.move}. ${lesson.description}`}
      legal={trying && !isAway && !isHeld ? trying.prompt.legal : undefined}
      onMove={(squares) => trying?.moved(squares)}
      onPress={() => trying && (isAway || isHeld) && trying.phase !== "checking" && trying.takeBack(trying.message)}
    />
  );
}

export function Line({ label, frames, playback }: { label: string; frames: Frame[]; playback: Playback }) {
  return (
    <div class="line" role="group" aria-label={label}>
      {frames.map((frame, index) => (
        <button key={index} class="chip" aria-pressed={frame === playback.frame} onClick={() => playback.show(frame)}>
          {frame.label}
        </button>
      ))}
    </div>
  );
}

/** A mistake's id is its game and its ply. A repeated one is of no one game, and a loss that no move decided has no ply. */
function boardHref({ id, start }: Lesson): string {
  const [, game, ply] = /^(?!repeat#)(.+)#(\d+)$/.exec(id) ?? [];
  return game && ply ? hrefTo("game", game, Number(ply)) : hrefTo("board", start.fen);
}

export function Source({ lesson }: { lesson: Lesson }) {
  const { where, url } = lesson;
  return (
    <p class="small source">
      {where}. <a href={boardHref(lesson)}>Try it on the board</a>
      {url && " · "}
      {url && (
        <a href={url} target="_blank" rel="noreferrer">
          Open the game
        </a>
      )}
    </p>
  );
}

/** The mistake and what it led to, ending on its point. */
export const storyOf = ({ story, point }: Lesson) => [...story, story[point]!];
