/** The costliest mistakes as a PGN file. Each gets its deep look first. */
import { useEffect, useRef, useState } from "preact/hooks";
import { confirm } from "../../../data/engine/work";
import { download } from "../../../lib/download";
import { asFailure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { PlanLine } from "../../../lib/python/contract";
import { Notice } from "../../../lib/ui/Notice";
import { Progress } from "../../../lib/ui/Progress";

const STUDY_CHAPTERS = 64;

export function StudyExport({ area }: { area: PlanLine["area"] | null }) {
  const [{ share, problem }, setState] = useState<{ share?: number; problem?: string }>({});
  const making = useRef<AbortController>(null);
  useEffect(() => () => making.current?.abort(), []);

  async function make(signal: AbortSignal) {
    const ids = (await python.call("mistakes.drills", { area }, { signal })).slice(0, STUDY_CHAPTERS);
    for (const [done, id] of ids.entries()) {
      setState({ share: done / ids.length });
      await confirm(id, signal);
    }
    const text = await python.call("mistakes.pgn", { ids }, { signal });
    download(new Blob([text], { type: "application/x-chess-pgn" }), "tilt-clock-mistakes.pgn");
  }

  function start() {
    if (making.current) return;
    const { signal } = (making.current = new AbortController());
    make(signal)
      .then(() => setState({}))
      .catch((error: unknown) => setState({ problem: asFailure(error).message }))
      .finally(() => (making.current = null));
  }

  return (
    <>
      <p class="small">
        <button class="link" onClick={start}>
          Download as PGN
        </button>{" "}
        to import into a Lichess study, which holds the first {STUDY_CHAPTERS}.
      </p>
      {share !== undefined && <Progress label="Taking a deep look at each…" value={share} />}
      {problem && <Notice tone="problem" text={problem} />}
    </>
  );
}
