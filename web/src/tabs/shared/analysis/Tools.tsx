/** Ways to take the position or the analysis elsewhere. */
import { useLayoutEffect, useState } from "preact/hooks";
import { download } from "../../../lib/download";
import { asFailure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { AnnotatedMove } from "../../../lib/python/contract";
import { useOnce } from "../../../lib/ui/CarefulButton";
import type { AnalysisState } from "./engine";
import { storeFault } from "./stored";
import { pathTo, variationEnds, type MoveNode } from "./tree";

function pgnOf(board: AnalysisState): Promise<string> {
  const { tags = {}, comment = "", mainLine = [] } = board.options.peek();
  function annotated(node: MoveNode): AnnotatedMove {
    const verdict = board.verdicts.at(node)?.value;
    const comment = verdict?.works === false ? verdict.text : null;
    return { uci: node.position.uci, mark: verdict?.mark, score: verdict?.reply.score, comment };
  }
  const variations = variationEnds(board.root).map((end) => pathTo(end).map(annotated));
  return python.call("analysis.pgn", { tags, start: board.start, main_line: [...mainLine], variations, comment });
}

export function Tools({ board }: { board: AnalysisState }) {
  const [note, setNote] = useState("");
  const once = useOnce();
  const { fen } = board.position.value!;
  useLayoutEffect(() => setNote(""), [fen]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(fen);
      setNote("The position is copied.");
    } catch {
      setNote(`This browser would not copy it. The position is ${fen}`);
    }
  }

  const save = () =>
    pgnOf(board).then(
      (pgn) => download(new Blob([pgn], { type: "application/x-chess-pgn" }), "tiltclock-analysis.pgn"),
      (error) => setNote(asFailure(error).message),
    );

  const sites = {
    Lichess: `https://lichess.org/analysis/standard/${fen.replaceAll(" ", "_")}?color=${board.bottom.value}`,
    "Chess.com": `https://www.chess.com/analysis?fen=${encodeURIComponent(fen)}`,
  };
  const isUnread = !!board.options.value.game && storeFault.value === "read";
  return (
    <div class="analysis-tools small no-print">
      <button class="link" onClick={() => void copy()}>
        Copy FEN
      </button>
      <button class="link" onClick={once(() => void save())}>
        Download PGN
      </button>
      {Object.entries(sites).map(([site, url]) => (
        <a key={site} href={url} target="_blank" rel="noreferrer" aria-label={`Open the position on ${site}`}>
          {site} ↗
        </a>
      ))}
      <p role="status">
        {note || (isUnread && "This device could not read your variations, so it saves no new ones.")}
      </p>
    </div>
  );
}
