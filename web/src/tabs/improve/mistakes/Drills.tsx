/** Going through the player's own mistakes. */
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { useScanned } from "../../../data/engine/state";
import type { PlanLine } from "../../../lib/python/contract";
import { useCall } from "../../../lib/python/useCall";
import { Card } from "../../../lib/ui/Card";
import { Pending } from "../../../lib/ui/Pending";
import { Shown } from "./Shown";
import { StudyExport } from "./StudyExport";

type Area = PlanLine["area"];

/** Null until the player asks to drill. `round` tells one request from the next. */
const request = signal<{ area: Area | null; round: number } | null>(null);

export const startDrills = (area: Area | null) => (request.value = { area, round: (request.peek()?.round ?? 0) + 1 });

/** The positions are those of the moment it began, whatever the scan finds meanwhile. */
function Round({ area }: { area: Area | null }) {
  const answer = useCall("mistakes.drills", { area });
  const [{ index, cleared }, setPlace] = useState({ index: 0, cleared: 0 });
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [index, !answer.data]);
  return (
    <Pending answer={answer} label="Finding your positions…">
      {(ids) => (
        <>
          <h3 ref={heading} tabIndex={-1}>
            {ids[index] ? `Position ${index + 1 - cleared} of ${ids.length - cleared}` : "That was the last one."}
          </h3>
          {ids[index] ? (
            <Shown
              key={ids[index]}
              drill={ids[index]}
              quiz
              onCleared={() => setPlace({ index: index + 1, cleared: cleared + 1 })}
            >
              <button onClick={() => setPlace({ index: index + 1, cleared })}>Next position</button>
            </Shown>
          ) : (
            <div>
              <button onClick={() => startDrills(null)}>Start again</button>
            </div>
          )}
        </>
      )}
    </Pending>
  );
}

export function Drills() {
  const count = useScanned("mistakes.drills", {}).data?.length ?? 0;
  useEffect(() => () => void (request.value = null), []);
  if (!count) return null;
  const headline = `${count.toLocaleString("en")} ${count === 1 ? "position" : "positions"} from your games, costliest first.`;
  return (
    <Card id="drills" topic="Drill your own mistakes" headline={headline}>
      {request.value ? (
        <Round key={request.value.round} area={request.value.area} />
      ) : (
        <div>
          <button class="primary" onClick={() => startDrills(null)}>
            Start drilling
          </button>
        </div>
      )}
      <StudyExport area={request.value?.area ?? null} />
    </Card>
  );
}
