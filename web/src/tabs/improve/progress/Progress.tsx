/** A period beside the one before. Opening it asks the scan for the games that it needs. */
import { useEffect } from "preact/hooks";
import { resume, scanPeriods } from "../../../data/engine/scan";
import { scan, useScanned } from "../../../data/engine/state";
import { today } from "../../../data/report/options";
import { analysed } from "../../../data/report/state";
import { LineChart } from "../../../lib/charts/LineChart";
import { PairedBars } from "../../../lib/charts/PairedBars";
import { count } from "../../../lib/count";
import type { ProgressReport, ProgressRow } from "../../../lib/python/contract";
import { param, setParams } from "../../../lib/route";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Notice } from "../../../lib/ui/Notice";
import { Pending } from "../../../lib/ui/Pending";
import "./progress.css";

const setSince = (date: string | null) => setParams({ progress: date }, { replace: true });

function Period({ since }: { since: string | null }) {
  return (
    <div class="row no-print">
      <button class="chip" aria-pressed={!since} onClick={() => setSince(null)}>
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
  if (scan.value.status !== "paused") return <Notice text={`Blunders follow when the scan ends: ${left} to go.`} />;
  return (
    <Notice text={`Counting blunders needs a scan of ${left}.`}>
      <button onClick={resume}>Scan them</button>
    </Notice>
  );
}

const Verdict = ({ row: { verdict } }: { row: ProgressRow }) =>
  verdict ? <strong class={verdict > 0 ? "good" : "bad"}>{verdict > 0 ? "Better" : "Worse"}</strong> : null;

function Rating({ row, ratings, span }: { row: ProgressRow; ratings: ProgressReport["ratings"]; span: number }) {
  const points = ratings.map(({ label, value, text }, x) => ({ x, y: value, title: label, text }));
  const figure = row.bars.map(({ text }) => text).join(" → ");
  const aside = (
    <>
      {figure} <Verdict row={row} />
    </>
  );
  return (
    <Card title={row.label} aside={aside} span={span} class="progress-rating">
      <LineChart
        points={points.map((point) => ({ ...point, other: row.bars[0]!.value }))}
        alternative={`${row.label}: ${figure}`}
        xTicks={[points[0]!, points.at(-1)!].map(({ x, title }) => ({ x, label: title }))}
      />
      {row.bars.length > 1 && <p class="small">The dashed line is where the earlier period ended.</p>}
    </Card>
  );
}

function Comparison({ rows, ratings, unscanned, ranges, method }: ProgressReport) {
  const rating = ratings.length > 1 && rows.find(({ measure }) => measure === "rating");
  const play = rows.filter(({ measure }) => measure !== "rating");
  const hasPlay = play.length > 0 || unscanned > 0;
  return (
    <>
      {rating && <Rating row={rating} ratings={ratings} span={hasPlay ? 6 : 12} />}
      {hasPlay && (
        <Card title="Your play" class="progress-play" span={rating ? 6 : 12}>
          <PairedBars pairs={play.map((row) => ({ ...row, note: <Verdict row={row} /> }))} strong="Now" />
          {unscanned > 0 && <Waiting games={unscanned} />}
        </Card>
      )}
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
  const { headline = "Progress", basis, notes = [], unscanned } = answer.data ?? {};
  useEffect(() => {
    if (unscanned) scanPeriods(since);
  }, [!unscanned, since, analysed.value]);
  return (
    <div id="progress" class="cards">
      <header class="progress-head">
        <div>
          <h2 aria-live="polite">{headline}</h2>
          <p class="small">{[basis, ...notes].join(" ")}</p>
        </div>
        <Period since={since} />
      </header>
      <Pending answer={answer} label="Comparing the two periods…">
        {(found) => <Comparison {...found} />}
      </Pending>
    </div>
  );
}
