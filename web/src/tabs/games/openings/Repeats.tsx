/** The opening mistakes that the player makes again and again. */
import { useState } from "preact/hooks";
import { scan, useScanned } from "../../../data/engine/state";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { useSteadyOrder } from "../../shared/useSteadyOrder";
import { Tile, type Explore } from "./Tile";

const IN_VIEW = 6;
const MARKS = {
  open: undefined,
  fixed: { tone: "keep", label: "Fixed" },
  chosen: { tone: "keep", label: "Your choice" },
} as const;

export function Repeats({ explore }: { explore: Explore }) {
  const answer = useScanned("mistakes.repeats", {});
  const [isWhole, setWhole] = useState(false);
  const { data } = answer;
  const rows = useSteadyOrder(data?.rows ?? [], ({ id }) => id);
  const isPaused = scan.value.status === "paused";
  if (!data || !rows.length)
    return (
      <div id="repeats" class="small">
        <Pending answer={answer} label="Checking the moves that you repeat…">
          {({ headline, is_finished: isFinished }) =>
            isPaused && !isFinished ? "The scan will check the moves that you repeat." : headline
          }
        </Pending>
      </div>
    );
  return (
    <Card id="repeats" label="Mistakes you repeat" title={data.headline}>
      <ul class="opening-tiles unmarked">
        {rows.slice(0, isWhole ? undefined : IN_VIEW).map(({ id, move, line, status, text, why, path, ...board }) => (
          <Tile
            key={id}
            title={move}
            mark={MARKS[status]}
            about={line}
            frame={board.frame}
            colour={board.colour}
            onOpen={() => explore(board.colour, path, true)}
          >
            {why} {text}
          </Tile>
        ))}
      </ul>
      {rows.length > IN_VIEW && (
        <p class="no-print">
          <button class="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? "Show fewer" : `Show all ${rows.length}`}
          </button>
        </p>
      )}
      <Disclosure summary="How sure is this?">
        <p>{data.method}</p>
      </Disclosure>
    </Card>
  );
}
