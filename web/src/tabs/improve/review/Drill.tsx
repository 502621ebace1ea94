/** One position: try moves until one is right, then see the line. */
import { useId, useState } from "preact/hooks";
import type { Pool } from "../../../data/engine/pool";
import { Board } from "../../../lib/board/Board";
import { asFailure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { Exercise, Frame } from "../../../lib/python/contract";
import { useCall } from "../../../lib/python/useCall";
import { Pending } from "../../../lib/ui/Pending";

const PROMOTIONS: Record<string, string> = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

interface Props {
  id: string;
  pool: Pool;
  onNext: () => void;
}

function MoveForm({ busy, onMove }: { busy: boolean; onMove: (move: string) => void }) {
  const id = useId();
  const [text, setText] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    if (busy || !text.trim()) return;
    onMove(text);
    setText("");
  }
  return (
    <form class="field" onSubmit={submit}>
      <label for={id}>Move a piece, or type your move</label>
      <div class="row">
        <input
          id={id}
          size={8}
          value={text}
          placeholder="Nf3"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button>Check</button>
      </div>
    </form>
  );
}

function Solution({ exercise, shown, onShow }: { exercise: Exercise; shown: Frame; onShow: (frame: Frame) => void }) {
  return (
    <>
      <div class="line" role="group" aria-label="Stockfish's line">
        <span class="small">Stockfish's line</span>
        {[{ ...exercise.start, label: "Start" }, ...exercise.line].map((frame) => (
          <button class="chip" aria-pressed={frame.fen === shown.fen} onClick={() => onShow(frame)}>
            {frame.label}
          </button>
        ))}
      </div>
      <p>
        {exercise.explanation}{" "}
        {exercise.url && (
          <a href={exercise.url} target="_blank" rel="noreferrer">
            Open the game
          </a>
        )}
      </p>
    </>
  );
}

function Solving({ id, pool, onNext, exercise }: Props & { exercise: Exercise }) {
  const [frame, setFrame] = useState(exercise.start);
  const [stage, setStage] = useState<"asking" | "checking" | "solved">("asking");
  const [message, setMessage] = useState("");
  const [promotions, setPromotions] = useState<string[]>([]);

  function show(next: typeof stage, shown: Frame, text: string) {
    setStage(next);
    setFrame({ ...shown });
    setMessage(text);
    setPromotions([]);
  }

  async function check(move: string) {
    setStage("checking");
    try {
      let attempt = await python.call("review.attempt", { drill: id, move });
      if (attempt.state === "unsure") {
        show("checking", attempt.after, attempt.message);
        const outputs = await pool.run(attempt.searches);
        attempt = await python.call("review.attempt", { drill: id, move, outputs });
      }
      if (attempt.state === "right") show("solved", attempt.after, attempt.message);
      else show("asking", exercise.start, attempt.message);
    } catch (error) {
      if (!pool.signal.aborted) show("asking", exercise.start, asFailure(error).message);
    }
  }

  function moved(squares: string) {
    const matching = exercise.legal.filter((move) => move.startsWith(squares));
    if (matching.length > 1) setPromotions(matching);
    else void check(squares);
  }

  const reveal = () =>
    show("solved", exercise.line[0] ?? exercise.start, `Stockfish plays ${exercise.line[0]?.label}.`);
  return (
    <div class="drill">
      <Board
        frame={frame}
        colour={exercise.colour}
        alternative={`The position. ${exercise.description}`}
        legal={stage === "asking" ? exercise.legal : undefined}
        onMove={moved}
      />
      <div class="stack">
        <p>{exercise.prompt}</p>
        {promotions.length > 0 && (
          <div class="row" role="group" aria-label="Promote to">
            {promotions.map((move) => (
              <button onClick={() => void check(move)}>{PROMOTIONS[move.slice(4)]}</button>
            ))}
          </div>
        )}
        <p class="drill-message" role="status">
          {message}
        </p>
        {stage === "solved" ? (
          <Solution exercise={exercise} shown={frame} onShow={setFrame} />
        ) : (
          <MoveForm busy={stage === "checking"} onMove={(move) => void check(move)} />
        )}
        <div class="row">
          {stage === "solved" ? (
            <button key="next" class="primary" ref={focus} onClick={onNext}>
              Next position
            </button>
          ) : (
            <>
              <button disabled={stage === "checking"} onClick={reveal}>
                Show the answer
              </button>
              <button onClick={onNext}>Skip</button>
            </>
          )}
        </div>
      </div>
    </div>
  );
}

const focus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

export function Drill(props: Props) {
  const answer = useCall("review.exercise", { drill: props.id });
  return (
    <div class="drill-space">
      <Pending answer={answer} label="Setting up the board…">
        {(exercise) => <Solving {...props} exercise={exercise} />}
      </Pending>
    </div>
  );
}
