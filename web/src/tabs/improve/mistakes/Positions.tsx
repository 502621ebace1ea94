/** The positions behind one count, as they stood when it was opened. */
import { useState } from "preact/hooks";
import { useStillness } from "../../../data/engine/state";
import { useSection } from "../../../data/report/state";
import { Board } from "../../../lib/board/Board";
import type { Moment } from "../../../lib/python/contract";
import { Pending } from "../../../lib/ui/Pending";
import { Shown } from "./Shown";

function Picture({ moment: { frame, colour, description, where, url } }: { moment: Moment }) {
  return (
    <div class="lesson">
      <Board frame={frame} colour={colour} alternative={description} />
      <p class="small">
        {where}.{" "}
        {url && (
          <a href={url} target="_blank" rel="noreferrer">
            Open the game
          </a>
        )}
      </p>
    </div>
  );
}

function Pager({ moments }: { moments: Moment[] }) {
  const [wanted, setWanted] = useState(0);
  const index = Math.min(wanted, moments.length - 1);
  const moment = moments[index];
  if (!moment) return null;
  const step = (by: number) => setWanted((index + by + moments.length) % moments.length);
  return (
    <div class="stack positions">
      <div class="pager">
        <h3 aria-live="polite">
          {index + 1} of {moments.length}: {moment.label}
        </h3>
        {moments.length > 1 && (
          <>
            <button aria-label="Previous position" onClick={() => step(-1)}>
              ‹
            </button>
            <button aria-label="Next position" onClick={() => step(1)}>
              ›
            </button>
          </>
        )}
      </div>
      {moment.drill ? <Shown key={moment.drill} drill={moment.drill} /> : <Picture moment={moment} />}
    </div>
  );
}

export function Positions({ heading }: { heading: string }) {
  useStillness();
  return (
    <Pending answer={useSection("mistakes.positions", { heading })} label="Finding the positions…">
      {(moments) => <Pager moments={moments} />}
    </Pending>
  );
}
