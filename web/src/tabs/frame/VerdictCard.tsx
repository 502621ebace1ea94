import type { Report } from "../../data/report/state";
import { hrefWith } from "../../lib/route";
import { MethodNotice } from "../shared/Method";
import "./verdict.css";

export function VerdictCard({ report }: { report: Report }) {
  const { verdict } = report;
  return (
    <div class={`verdict-card ${verdict.kind}`}>
      <h1>{verdict.answer}</h1>
      <p class="verdict-detail">
        {verdict.evidence}{" "}
        <a class="no-print" aria-label="Why? See the evidence" href={hrefWith({ tab: "stop", at: null })}>
          Why?
        </a>
      </p>
      <MethodNotice report={report} />
    </div>
  );
}
