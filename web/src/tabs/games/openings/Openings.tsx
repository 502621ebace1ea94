/** An explorer of the player's own games on the analysis board, over their repeated mistakes and their lines. */
import { useEffect, useState } from "preact/hooks";
import { usePageState } from "../../../lib/route";
import { Choice } from "../../../lib/ui/Choice";
import { AnalysisBoard, useAnalysisBoard } from "../../shared/analysis/AnalysisBoard";
import { Explorer, useExplored, type Colour } from "./Explorer";
import { COLOURS, Lines } from "./Lines";
import "./openings.css";
import { Repeats } from "./Repeats";
import type { Explore } from "./Tile";

export function Openings() {
  const [colour, setColour] = usePageState<Colour>("openings", "white");
  const [asked, setAsked] = useState<{ path: string[]; judged?: boolean }>();
  const board = useAnalysisBoard({ id: `openings ${colour}`, bottom: colour });
  const answer = useExplored(board, colour);

  // After the drawing, since another colour has another board.
  useEffect(() => {
    if (asked) void (asked.judged ? board.play : board.preview)(asked.path, { after: [] });
  }, [asked]);

  const explore: Explore = (side, path, judged) => {
    setColour(side);
    setAsked({ path, judged });
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  };

  const colours = <Choice label="Colour" options={COLOURS} value={colour} onChange={setColour} />;
  const explorer = <Explorer board={board} answer={answer} colours={colours} />;
  // The verdict on a move that the player has tried takes the first place beside the board.
  const hasVerdict = !!board.judged.value || !!board.opponent.value;
  return (
    <>
      <AnalysisBoard board={board} said={explorer}>
        {hasVerdict && explorer}
      </AnalysisBoard>
      <Repeats explore={explore} />
      <Lines explore={explore} />
    </>
  );
}
