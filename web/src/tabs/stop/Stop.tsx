/** The Stop tab: the four views behind the verdict. */
import { IntervalChart } from "../../lib/charts/IntervalChart";
import type { Report } from "../../data/report/state";
import type { ViewReport } from "../../lib/python/contract";
import { DataTable } from "../../lib/ui/DataTable";
import { Disclosure } from "../../lib/ui/Disclosure";
import { MethodNotice, MethodSwitch } from "../shared/Method";
import { Remarks } from "../shared/Remarks";
import { Checks } from "./Checks";
import { SelfTest } from "./SelfTest";
import "./stop.css";

function ViewCard({ name, view, report }: { name: string; view: ViewReport; report: Report }) {
  return (
    <section class={`card stack view-card ${view.conclusion.kind}`} id={`view-${name}`} aria-label={view.title}>
      <header>
        <p class="eyebrow">{view.title}</p>
        <h2>{view.conclusion.answer}</h2>
      </header>
      <p>{view.conclusion.evidence}</p>
      <Remarks view={view} />
      {view.left_out && <p class="small">{view.left_out}</p>}
      {view.charts.map((chart, index) => (
        <IntervalChart key={index} chart={chart} />
      ))}
      <div>
        <Disclosure summary="The numbers">
          <DataTable table={view.table} />
        </Disclosure>
        <Disclosure summary="How sure is this?" id={`sure-${name}`}>
          {view.finding && <Checks view={name} />}
          <p>{view.note}</p>
          <MethodSwitch report={report} />
        </Disclosure>
      </div>
    </section>
  );
}

export function Stop({ report }: { report: Report }) {
  return (
    <>
      <h1>{report.verdict.answer}</h1>
      <MethodNotice report={report} />
      {Object.entries(report.views).map(([name, view]) => (
        <ViewCard key={name} name={name} view={view} report={report} />
      ))}
      <SelfTest report={report} />
    </>
  );
}
