/** Won, Drew and Lost, for a game that the site has not listed yet. */
import { useEffect, useRef } from "preact/hooks";
import { enter, replaceEntry, undoEntry } from "../../data/limit/entries";
import type { EntryQuestion, Status } from "../../lib/python/contract";
import { CarefulButton } from "../../lib/ui/CarefulButton";

const RESULTS = { W: "Won", D: "Drew", L: "Lost" } as const;

/** A game that arrives as the player reaches for a button is the one that they mean. */
const NOTICED_MS = 10_000;

function Question({ entry, text, answers }: EntryQuestion) {
  return (
    <div class="notice" role="group" aria-labelledby="entry-question">
      <strong id="entry-question" role="alert">
        {text}
      </strong>
      {answers.map((answer) => (
        <CarefulButton key={answer.entry} onClick={() => replaceEntry(entry, answer.entry)}>
          {answer.label}
        </CarefulButton>
      ))}
    </div>
  );
}

export function Results({ status }: { status: Status }) {
  const knownS = useRef(status.newest_s);
  useEffect(() => {
    const timer = setTimeout(() => (knownS.current = status.newest_s), NOTICED_MS);
    return () => clearTimeout(timer);
  }, [status.newest_s]);
  return (
    <>
      <div class="entry-buttons">
        {(["W", "D", "L"] as const).map((result) => (
          <CarefulButton key={result} onClick={() => enter(result, knownS.current)}>
            {RESULTS[result]}
          </CarefulButton>
        ))}
      </div>
      {status.question && <Question {...status.question} />}
      <p class="small">
        It counts until the real one is listed. <strong role="status">{status.entries_note}</strong>{" "}
        {status.entered > 0 && (
          <CarefulButton class="link" onClick={undoEntry}>
            Undo
          </CarefulButton>
        )}
      </p>
    </>
  );
}
