/** The report on part of a slow download. It describes and never judges: a verdict at every refresh would cry wolf. */
import { useEffect, useState } from "preact/hooks";
import { analyseOptions } from "../../../data/report/options";
import { partialReport } from "../../../data/report/state";
import { gameCount, searchId } from "../../../data/sources/search";
import { IntervalChart } from "../../../lib/charts/IntervalChart";
import { useCall } from "../../../lib/python/useCall";
import { Figures } from "../../../lib/ui/Figures";

const REFRESH_MS = 10_000;

export function SoFar() {
  const [version, setVersion] = useState(gameCount.peek());
  useEffect(() => {
    const timer = setInterval(() => setVersion(gameCount.peek()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const { data } = useCall("report.partial", { options: analyseOptions() }, version);
  useEffect(() => void (data && (partialReport.value = { searchId: searchId.peek(), soFar: data })), [data]);
  if (!data) return null;
  return (
    <section class="card stack so-far" aria-label="Partial report">
      <header>
        <p class="eyebrow">Partial report</p>
        <h2>{data.headline}</h2>
      </header>
      <p>{data.detail}</p>
      <Figures figures={data.figures} />
      <div class="cards">
        {data.charts.map((chart) => (
          <div key={chart.title} class="half">
            <IntervalChart chart={chart} captioned />
          </div>
        ))}
      </div>
    </section>
  );
}
