/** One view in full: its charts, its table and its checks. */
import { report } from "../../../data/report/state";
import { IntervalChart } from "../../../lib/charts/IntervalChart";
import { Card } from "../../../lib/ui/Card";
import { DataTable } from "../../../lib/ui/DataTable";
import { MethodSwitch } from "../../shared/Method";
import { Checks } from "./Checks";
import { SelfTest } from "./SelfTest";

export function Evidence({ name }: { name: string }) {
  const shown = report.value!;
  const view = shown.views[name]!;
  return (
    <Card id={`sure-${name}`} title={view.conclusion.answer}>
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
        <IntervalChart key={index} chart={chart} captioned />
      ))}
      <h3>The numbers</h3>
      <DataTable table={view.table} />
      <h3>The bar for a rule</h3>
      {view.finding && <Checks view={name} />}
      <p>{view.note}</p>
      <MethodSwitch report={shown} />
      <SelfTest report={shown} />
    </Card>
  );
}
