/** What can be done with the ticked positions. Each button says how many it really holds. */
import { useState } from "preact/hooks";
import { startRound } from "../../../data/practice/round";
import { report, useSection } from "../../../data/report/state";
import { Diagram } from "../../../lib/board/Diagram";
import { download } from "../../../lib/download";
import { asFailure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { Tile } from "../../../lib/python/contract";
import { useOnce } from "../../../lib/ui/CarefulButton";
import { Notice } from "../../../lib/ui/Notice";
import { printSheet } from "../../../lib/ui/sheet";
import { ticked, untick } from "./chosen";

function Worksheet({ tiles }: { tiles: Tile[] }) {
  return (
    <>
      <h1>{["Find the better move", report.peek()?.player].filter(Boolean).join(" · ")}</h1>
      <ol class="worksheet">
        {tiles.map(({ id, frame, colour, description, question, where }, index) => (
          <li key={id}>
            <Diagram frame={frame} colour={colour} alternative={description} />
            <p>
              <strong>{index + 1}.</strong> {question}
            </p>
            <p class="small">{where}</p>
          </li>
        ))}
      </ol>
      <h2 class="new-page">Answers</h2>
      <ol class="worksheet-answers">
        {tiles.map(({ id, answer }) => (
          <li key={id}>{answer}</li>
        ))}
      </ol>
    </>
  );
}

export function Ticked({ onClear }: { onClear: () => void }) {
  const chosen = ticked.value;
  const { data, busy, failure } = useSection(chosen.length ? "browse.held" : null, { ids: chosen });
  const [problem, setProblem] = useState("");
  const once = useOnce();
  if (failure) return <Notice tone="problem" text={failure.message} />;
  if (!chosen.length || !data) return null;
  const { tiles, chapters } = data;
  const [ids, disabled] = [tiles.map(({ id }) => id), busy || !tiles.length];

  function save() {
    setProblem("");
    python.call("browse.pgn", { ids }).then(
      (text) => download(new Blob([text], { type: "application/x-chess-pgn" }), "tilt-clock-mistakes.pgn"),
      (error) => setProblem(asFailure(error).message),
    );
  }

  return (
    <div class="ticked row" role="group" aria-label="Ticked positions">
      <button class="primary" disabled={disabled} onClick={() => startRound({ ids })}>
        Practise {ids.length}
      </button>
      <button disabled={disabled} onClick={() => printSheet(<Worksheet tiles={tiles} />)}>
        Print {ids.length}
      </button>
      <button disabled={disabled} onClick={once(save)}>
        PGN of {chapters}
      </button>
      <button class="link" onClick={() => (onClear(), untick(chosen))}>
        Untick all
      </button>
      <p class="small" role="status">
        {!busy && ids.length < chosen.length && "A position counts once, and only while the filters leave its game. "}
        {chapters < ids.length && `A Lichess study holds ${chapters} chapters. `}
        <span class="field-problem">{problem}</span>
      </p>
    </div>
  );
}
