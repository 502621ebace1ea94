/** Any game or position, with no account. The text stays in the tab's history, and joins no games and no store. */
import { useState } from "preact/hooks";
import { asFailure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { GameSource } from "../../../lib/python/contract";
import { carried, carry, hrefTo, place, setParams, to } from "../../../lib/route";
import { Choice } from "../../../lib/ui/Choice";
import { Review } from "./Review";
import { askForReview } from "./useReview";

const EIGHT_RANKS = /^(?:\w{1,8}\/){7}\w{1,8}(?: .*)?$/;

const lastPasted = () => carried("pasted") as GameSource | undefined;

function PasteForm() {
  const [source, setSource] = useState(lastPasted() ?? { id: "", pgn: "", colour: "white" });
  const [problem, setProblem] = useState("");
  const [isBusy, setBusy] = useState(false);

  /** What cannot be read is refused here, where it can be put right. */
  async function open(): Promise<void> {
    const text = source.pgn.trim();
    const isFen = EIGHT_RANKS.test(text);
    if (isFen) await python.call("analysis.positions", { start: text, moves: [], first: 0 });
    else await python.call("review.game", { source });
    if (place.peek().page !== "paste") return;
    carry("pasted", source);
    askForReview();
    setParams(isFen ? to("board", text) : to("paste", "game"));
  }

  function submit() {
    if (isBusy) return;
    setBusy(true);
    setProblem("");
    void open()
      .catch((error: unknown) => setProblem(asFailure(error).message))
      .finally(() => setBusy(false));
  }

  return (
    <section id="paste" class="card titled paste-form" aria-labelledby="paste-title" aria-busy={isBusy}>
      <h2 id="paste-title">Review any game</h2>
      <label class="field">
        Paste a game (PGN) or a position (FEN)
        <textarea
          rows={9}
          value={source.pgn}
          placeholder="1. e4 e5 2. Nf3 Nc6 3. Bc4 …"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={!!problem}
          aria-describedby="paste-problem"
          onInput={({ currentTarget }) => setSource({ ...source, pgn: currentTarget.value })}
        />
      </label>
      <p id="paste-problem" class="field-problem" role="alert">
        {problem}
      </p>
      <div class="row">
        <Choice
          label="Your side"
          options={{ white: "I had White", black: "I had Black" }}
          value={source.colour}
          onChange={(colour) => setSource({ ...source, colour })}
        />
        <button class="primary" onClick={submit}>
          {isBusy ? "Opening…" : "Review"}
        </button>
      </div>
      <p class="small">
        It needs no account, stays in this tab, and does not join your games. Or{" "}
        <a href={hrefTo("board")}>start from the first move</a>.
      </p>
    </section>
  );
}

export function Paste() {
  const source = lastPasted();
  return place.value.subject && source ? <Review source={source} /> : <PasteForm />;
}
