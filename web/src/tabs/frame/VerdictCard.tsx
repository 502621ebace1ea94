import type { Report } from "../../data/report/state";
import { hrefWith } from "../../lib/route";
import { MethodNotice } from "../shared/Method";
import { Remarks } from "../shared/Remarks";
import "./verdict.css";

export function VerdictCard({ report }: { report: Report }) {
  const { verdict } = report;
  const leading = report.views[report.leading_view ?? ""];
  return (
    <div class={`verdict-card ${verdict.kind}`}>
      <h1>{verdict.answer}</h1>
      <p class="verdict-detail">{verdict.evidence}</p>
      {leading && <Remarks view={leading} />}
      <MethodNotice report={report} />
      <a class="no-print" href={hrefWith({ tab: "stop", at: null })}>
        See the evidence ›
      </a>
    </div>
  );
}
