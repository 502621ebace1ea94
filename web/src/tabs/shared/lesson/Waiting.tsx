import type { ComponentChildren } from "preact";
import "./lesson.css";

/** The room that a lesson will take, so that its arrival moves nothing. */
export function Waiting({ board, children }: { board?: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="lesson">
      <div class="board-space">{board}</div>
      <div class="stack">{children}</div>
    </div>
  );
}
