import type { ComponentChildren } from "preact";
import type { Claim, IntervalChart as Scores } from "../../lib/python/contract";
import { hrefTo } from "../../lib/route";
import { spanning } from "../../lib/ui/Card";
import { lazy } from "../../lib/ui/lazy";
import "./verdict.css";

const IntervalChart = lazy(async () => (await import("../../lib/charts/IntervalChart")).IntervalChart);

interface Props {
  verdict: Claim;
  /** The groups of the view that the verdict speaks of. */
  chart?: Scores;
  /** Its caveats. */
  children: ComponentChildren;
}

export function VerdictCard({ verdict, chart, children }: Props) {
  return (
    <div {...spanning(5, `card titled verdict-card ${verdict.kind}`)}>
      <h1>{verdict.answer}</h1>
      {verdict.evidence && <p>{verdict.evidence}</p>}
      {chart && (
        <div class="verdict-chart">
          <IntervalChart chart={chart} />
        </div>
      )}
      {children}
      {verdict.evidence && (
        <a class="more no-print" href={hrefTo("stop")}>
          All four charts
        </a>
      )}
    </div>
  );
}
