/** A bare position on the analysis board: `at=board:FEN`. It needs no games. */
import { hrefTo, place } from "../../../lib/route";
import { Notice } from "../../../lib/ui/Notice";
import { AnalysisBoard, useAnalysisBoard } from "../../shared/analysis/AnalysisBoard";

export function BoardPage() {
  const start = place.value.subject;
  const board = useAnalysisBoard({ start, id: `board:${start ?? ""}` });
  const failure = board.failure.value;
  if (!failure) return <AnalysisBoard board={board} />;
  return (
    <Notice tone="problem" text={failure.message}>
      {start && <a href={hrefTo("board")}>Open the starting position</a>}
    </Notice>
  );
}
