/** One view in full: its two charts, its table, the bar that a rule must pass, and the checks. */
import { report } from "../../../data/report/state";
import { IntervalChart } from "../../../lib/charts/IntervalChart";
import { Card, spanning } from "../../../lib/ui/Card";
import { DataTable } from "../../../lib/ui/DataTable";
import { MethodNotice, MethodSwitch } from "../../shared/Method";
import { Checks } from "./Checks";
import { SelfTest } from "./SelfTest";
import "./stop.css";

export function Evidence({ name }: { name: string }) {
  const shown = report.value!;
  const { title, conclusion, charts, price, difference, left_out, table, finding, note } = shown.views[name]!;
  return (
    <section id={`sure-${name}`} class="cards" aria-label={title}>
      <header class={`stop-head ${conclusion.kind}`}>
        <div>
          <p class="eyebrow">{title}</p>
          <h1>{conclusion.answer}</h1>
          <p class="lead">{conclusion.evidence}</p>
        </div>
      </header>
      <MethodNotice report={shown} />
      {charts.map((chart, index) => (
        <div key={index} {...spanning(charts.length === 1 ? 12 : index ? 8 : 4, "card titled evidence-chart")}>
          <IntervalChart chart={chart} captioned />
        </div>
      ))}
      <Card title="The numbers">
        <DataTable table={table} />
        {left_out && <p class="small">{left_out}</p>}
      </Card>
      <Card title="How sure is this?" span={6}>
        <p>{conclusion.sure}</p>
        {finding && <Checks view={name} />}
        {price && (
          <p>
            <strong>The price.</strong> {price.text}
          </p>
        )}
        <SelfTest report={shown} />
      </Card>
      <Card title="The bar for a rule" span={6}>
        <p>{note}</p>
        {difference && <p>{difference}</p>}
        <MethodSwitch report={shown} />
      </Card>
    </section>
  );
}
