/** The Stop tab: the four views behind the verdict. */
import { IntervalChart } from "../charts/IntervalChart";
import type { Report, View } from "../report/types";
import { DataTable } from "../ui/DataTable";
import { Disclosure } from "../ui/Disclosure";

function ViewCard({ name, view }: { name: string; view: View }) {
  return (
    <section class="card stack" id={`view-${name}`} aria-label={view.title}>
      <header>
        <p class="eyebrow">{view.title}</p>
        <h2>{view.conclusion.headline}</h2>
      </header>
      <p>{view.conclusion.detail}</p>
      {view.left_out && <p class="small">{view.left_out}</p>}
      {view.charts.map((chart, index) => (
        <IntervalChart key={index} chart={chart} />
      ))}
      <div>
        <Disclosure summary="The numbers">
          <DataTable table={view.table} />
        </Disclosure>
        <Disclosure summary="How sure is this?">
          <p>{view.note}</p>
        </Disclosure>
      </div>
    </section>
  );
}

export function Stop({ report }: { report: Report }) {
  return (
    <>
      <h1>{report.verdict.headline}</h1>
      {Object.entries(report.views).map(([name, view]) => (
        <ViewCard key={name} name={name} view={view} />
      ))}
    </>
  );
}
