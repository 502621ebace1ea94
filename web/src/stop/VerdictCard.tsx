import type { Report } from "../report/types";
import { hrefWith } from "../route";
import "./stop.css";

export function VerdictCard({ report: { verdict } }: { report: Report }) {
  return (
    <div class={`verdict-card ${verdict.kind}`}>
      <h1>{verdict.headline}</h1>
      <p>{verdict.detail}</p>
      <a class="no-print" href={hrefWith({ tab: "stop", at: null })}>
        See the evidence ›
      </a>
    </div>
  );
}
