/** A period beside the one before. Opening it asks the scan for the games that it needs. */
import { useEffect } from "preact/hooks";
import { resume, scanPeriods } from "../../../data/engine/scan";
import { scan, useScanned } from "../../../data/engine/state";
import { today } from "../../../data/report/options";
import { analysed } from "../../../data/report/state";
import { count } from "../../../lib/count";
import type { ProgressReport } from "../../../lib/python/contract";
import { param, setParams } from "../../../lib/route";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Notice } from "../../../lib/ui/Notice";
import { Pending } from "../../../lib/ui/Pending";
import "./progress.css";

const setSince = (date: string | null) => setParams({ progress: date }, { replace: true });

function Period({ since }: { since: string | null }) {
  return (
    <div class="row no-print">
      <button class={since ? undefined : "primary"} aria-pressed={!since} onClick={() => setSince(null)}>
        30 days
      </button>
      <label>
        or since{" "}
        <input type="date" max={today()} value={since ?? ""} onChange={(e) => setSince(e.currentTarget.value)} />
      </label>
    </div>
  );
}

function Waiting({ games }: { games: number }) {
  const left = count(games, "game");
  if (scan.value.status !== "paused") return <p class="small">Blunders follow when the scan ends: {left} to go.</p>;
  return (
    <Notice text={`Counting blunders needs a scan of ${left}.`}>
      <button onClick={resume}>Scan them</button>
    </Notice>
  );
}

function Comparison({ headline, basis, notes, rows, unscanned, ranges, method }: ProgressReport) {
  return (
    <>
      <h3 aria-live="polite">{headline}</h3>
      <p class="small">{[basis, ...notes].join(" ")}</p>
      <table class="progress-table">
        <thead>
          <tr>
            <td />
            <th scope="col">Before</th>
            <th scope="col">Now</th>
            <th scope="col">Change</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, before, after, verdict, verdict_text }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{before}</td>
              <td>{after}</td>
              <td data-verdict={verdict}>{verdict_text}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {unscanned > 0 && <Waiting games={unscanned} />}
      <Disclosure summary="How sure is this?">
        {ranges.length > 0 && <p>The likely range of each change. {ranges.join(" ")}</p>}
        {method.map((text) => (
          <p>{text}</p>
        ))}
      </Disclosure>
    </>
  );
}

export function Progress() {
  const since = param("progress") || null;
  const answer = useScanned("progress.compare", { since, today: today() });
  const isWaiting = !!answer.data?.unscanned;
  useEffect(() => {
    if (isWaiting) scanPeriods(since);
  }, [isWaiting, since, analysed.value]);
  return (
    <>
      <Period since={since} />
      <Pending answer={answer} label="Comparing the two periods…">
        {(found) => <Comparison {...found} />}
      </Pending>
    </>
  );
}
