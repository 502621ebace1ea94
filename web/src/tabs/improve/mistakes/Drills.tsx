/** Going through the player's own mistakes. */
import { useEffect, useRef, useState } from "preact/hooks";
import { useScanned } from "../../../data/engine/state";
import { round as request, startRound, type Wish } from "../../../data/practice/round";
import type { Operations } from "../../../lib/python/contract";
import { useCall } from "../../../lib/python/useCall";
import { Card } from "../../../lib/ui/Card";
import { Pending } from "../../../lib/ui/Pending";
import { Shown } from "./Shown";

type Area = NonNullable<Operations["mistakes.drills"]["args"]["area"]>;

const AREAS: Area[] = ["opening", "tactics", "endgame", "time"];

/** The positions are those of the moment it began, whatever the scan finds meanwhile. */
function Round({ ids, kind }: Wish) {
  const listed = useCall("mistakes.drills", { area: AREAS.find((area) => area === kind) });
  const answer = { ...listed, data: ids ?? listed.data };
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
              <button onClick={() => startRound()}>Start again</button>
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
        <Round key={request.value.number} {...request.value} />
      ) : (
        <div>
          <button class="primary" onClick={() => startRound()}>
            Start drilling
          </button>
        </div>
      )}
    </Card>
  );
}
