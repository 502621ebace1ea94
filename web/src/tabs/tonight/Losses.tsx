/** Tonight's losses, one at a time, each with the move that decided it. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { storeEvaluations } from "../../data/engine/evaluations";
import { runTask } from "../../data/engine/tasks";
import { entries } from "../../data/limit/entries";
import { useSection } from "../../data/report/state";
import { asFailure, type Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import type { Decider, LostGame, LostGames } from "../../lib/python/contract";
import { CarefulButton } from "../../lib/ui/CarefulButton";
import { Notice } from "../../lib/ui/Notice";
import { Pending } from "../../lib/ui/Pending";
import { Progress } from "../../lib/ui/Progress";
import { Lesson } from "../shared/lesson/Lesson";
import { Waiting } from "../shared/lesson/Waiting";

async function deciderOf(game: string, signal: AbortSignal): Promise<Decider> {
  await runTask("breaks.look_into", { game }, { signal });
  void storeEvaluations();
  return python.call("breaks.decider", { game }, { signal });
}

/** `children` is the way on. */
function Loss({ game, children }: { game: LostGame; children: ComponentChildren }) {
  const [{ found, failure }, setOutcome] = useState<{ found?: Decider; failure?: Failure }>({});
  useEffect(() => {
    if (failure) return;
    const controller = new AbortController();
    deciderOf(game.id, controller.signal).then(
      (found) => setOutcome({ found }),
      (error) => controller.signal.aborted || setOutcome({ failure: asFailure(error) }),
    );
    return () => controller.abort();
  }, [failure]);
  if (failure) {
    return (
      <Notice tone="problem" text={failure.message}>
        <button onClick={() => setOutcome({})}>Try again</button>
        {children}
      </Notice>
    );
  }
  if (!found) {
    return (
      <Waiting>
        <Progress label="Stockfish is looking…" />
      </Waiting>
    );
  }
  return (
    <>
      <p>{found.text}</p>
      {found.lesson ? (
        <Lesson lesson={found.lesson} quiz>
          {children}
        </Lesson>
      ) : (
        <div class="row">
          <span class="small">{game.label}.</span>
          {children}
        </div>
      )}
    </>
  );
}

function OneByOne({ games, note, onDone }: LostGames & { onDone: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const [seen, setSeen] = useState<string[]>([]);
  const waiting = games.filter(({ id }) => !seen.includes(id));
  // The game on the board stays there when a newer one arrives.
  const shown = useRef<string | undefined>(undefined);
  const game = waiting.find(({ id }) => id === shown.current) ?? waiting[0];
  shown.current = game?.id;
  if (!game) return <p>{note}</p>;

  function next() {
    if (waiting.length === 1) return onDone();
    setSeen([...seen, game!.id]);
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <>
      <div>
        <h2 ref={heading} tabIndex={-1}>
          Loss {games.length - waiting.length + 1} of {games.length}
        </h2>
        <p class="small">{note}</p>
      </div>
      <Loss key={game.id} game={game}>
        <CarefulButton onClick={next}>{waiting.length > 1 ? "Next loss" : "Done"}</CarefulButton>
      </Loss>
    </>
  );
}

export function Losses({ onDone }: { onDone: () => void }) {
  const answer = useSection("breaks.losses", { now_s: useRef(Date.now() / 1000).current, entries: entries.value });
  return (
    <Pending answer={answer} label="Finding your losses…">
      {(lost) => <OneByOne {...lost} onDone={onDone} />}
    </Pending>
  );
}
