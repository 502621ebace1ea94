/** The answer, to be read across a room: a word, and a sign whose shape says the same. */
import type { Status } from "../../lib/python/contract";
import { spanning } from "../../lib/ui/Card";
import { breakEndsMs, startBreak } from "./Break";

const SIGNS = {
  go: { shape: "M32 0a32 32 0 1 0 0 64 32 32 0 0 0 0-64", mark: "m18 33 10 10 18-20" },
  stop: { shape: "M19 0h26l19 19v26L45 64H19L0 45V19z", mark: "M17 32h30" },
};

export function GoOrStop({ status }: { status: Status }) {
  const { state, word, score, how_usual, reason, rule, offers_break } = status;
  const { shape, mark } = offers_break ? SIGNS.stop : SIGNS.go;
  return (
    <section
      id="tonight"
      {...spanning(6, "card")}
      data-state={state}
      data-warns={offers_break}
      aria-label="One more game?"
      tabIndex={-1}
    >
      <div class="stack" role="status">
        <h1>
          <svg viewBox="0 0 64 64" aria-hidden="true">
            <path d={shape} />
            <path d={mark} />
          </svg>
          {word}
        </h1>
        <p class="reason">{reason}</p>
        {score && (
          <p class="lead">
            <strong>{score}</strong> {how_usual}
          </p>
        )}
      </div>
      {offers_break && !breakEndsMs.value && <button onClick={startBreak}>Take five minutes</button>}
      {rule && (
        <p class="rule">
          {rule.label}. {rule.text}
        </p>
      )}
    </section>
  );
}
