/** Going through the player's own mistakes. */
import { signal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Pool } from "../../../data/engine/pool";
import { useSection } from "../../../data/report/state";
import { download } from "../../../lib/download";
import { asFailure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { PlanLine } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import { lazy } from "../../../lib/ui/lazy";
import { Notice } from "../../../lib/ui/Notice";
import { Pending } from "../../../lib/ui/Pending";

type Area = PlanLine["area"];

const Drill = lazy(async () => (await import("./Drill")).Drill);

/** Null until the player asks to drill. `round` tells one request from the next. */
const request = signal<{ area: Area | null; round: number } | null>(null);

export const startDrills = (area: Area | null) => (request.value = { area, round: (request.peek()?.round ?? 0) + 1 });

function Round({ area }: { area: Area | null }) {
  const answer = useSection("review.drills", { area });
  const [index, setIndex] = useState(0);
  const controller = useMemo(() => new AbortController(), []);
  const pool = useMemo(() => new Pool(1, controller.signal), []);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => () => controller.abort(), []);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [index, !answer.data]);
  return (
    <Pending answer={answer} label="Finding your positions…">
      {(ids) => (
        <>
          <h3 ref={heading} tabIndex={-1}>
            {ids[index] ? `Position ${index + 1} of ${ids.length}` : "That was the last one."}
          </h3>
          {ids[index] ? (
            <Drill key={ids[index]} id={ids[index]} pool={pool} onNext={() => setIndex(index + 1)} />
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

export function Drills({ count }: { count: number }) {
  const [problem, setProblem] = useState<string>();
  useEffect(() => () => void (request.value = null), []);

  async function exportPgn() {
    try {
      const text = await python.call("review.pgn", { area: request.value?.area });
      download(new Blob([text], { type: "application/x-chess-pgn" }), "tilt-clock-mistakes.pgn");
    } catch (error) {
      setProblem(asFailure(error).message);
    }
  }

  const headline = `${count} ${count === 1 ? "position" : "positions"} from your games, costliest first.`;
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
      <p class="small">
        <button class="link" onClick={() => void exportPgn()}>
          Download as PGN
        </button>{" "}
        to import into a Lichess study, which holds the first 64.
      </p>
      {problem && <Notice tone="problem" text={problem} />}
    </Card>
  );
}
