/** The Stop tab: a row for each of the four views behind the verdict. */
import type { Report } from "../../data/report/state";
import { IntervalChart } from "../../lib/charts/IntervalChart";
import type { ViewReport } from "../../lib/python/contract";
import { DataTable } from "../../lib/ui/DataTable";
import { Disclosure } from "../../lib/ui/Disclosure";
import { MethodNotice, MethodSwitch } from "../shared/Method";
import "../shared/shared.css";
import { Checks } from "./Checks";
import { GapBar } from "./GapBar";
import { SelfTest } from "./SelfTest";
import "./stop.css";

function Evidence({ name, view, report }: { name: string; view: ViewReport; report: Report }) {
  return (
    <>
      <p>{view.conclusion.evidence}</p>
      <p>{view.conclusion.sure}</p>
      {view.price && (
        <p class="remark">
          <strong>The price.</strong> {view.price.text}
        </p>
      )}
      {view.difference && <p class="remark">{view.difference}</p>}
      {view.left_out && <p class="small">{view.left_out}</p>}
      {view.charts.map((chart, index) => (
        <IntervalChart key={index} chart={chart} />
      ))}
      <h3>The numbers</h3>
      <DataTable table={view.table} />
      <h3>The bar for a rule</h3>
      {view.finding && <Checks view={name} />}
      <p>{view.note}</p>
      <MethodSwitch report={report} />
    </>
  );
}

export function Stop({ report }: { report: Report }) {
  const views = Object.entries(report.views);
  const reach = Math.max(
    0.1,
    ...views.flatMap(
      ([
        ,
        {
          conclusion: { gap },
        },
      ]) => (gap ? [-gap.low, gap.high] : []),
    ),
  );
  return (
    <>
      <h1>{report.verdict.answer}</h1>
      <MethodNotice report={report} />
      <div class="card views">
        {views.map(([name, view]) => (
          <section key={name} class={`view ${view.conclusion.kind}`} id={`view-${name}`} aria-label={view.title}>
            <header>
              <h2>{view.conclusion.answer}</h2>
              {view.conclusion.gap && (
                <GapBar gap={view.conclusion.gap} reach={reach} alternative={view.conclusion.evidence} />
              )}
            </header>
            <Disclosure summary="How sure is this?" id={`sure-${name}`} class="printed">
              <Evidence name={name} view={view} report={report} />
            </Disclosure>
          </section>
        ))}
      </div>
      <SelfTest report={report} />
    </>
  );
}
