/** What Stop opens on: the verdict, and the four charts behind it. */
import { report } from "../../../data/report/state";
import { IntervalChart } from "../../../lib/charts/IntervalChart";
import type { PageId } from "../../../lib/pages";
import { hrefTo } from "../../../lib/route";
import { Card } from "../../../lib/ui/Card";
import { MethodNotice } from "../../shared/Method";
import "./stop.css";

export function Stop() {
  const shown = report.value!;
  return (
    <>
      <header>
        <h1>{shown.verdict.answer}</h1>
        <p class="lead">{shown.verdict.evidence}</p>
      </header>
      <MethodNotice report={shown} />
      {Object.entries(shown.views).map(([name, view]) => (
        <Card
          key={name}
          id={`view-${name}`}
          title={view.title}
          aside={view.conclusion.answer}
          span={6}
          class={view.finding ? "warns" : ""}
          more={{ href: hrefTo(`sure-${name}` as PageId), label: "Table and checks" }}
        >
          {view.charts.length > 0 && <IntervalChart chart={view.charts.at(-1)!} />}
        </Card>
      ))}
    </>
  );
}
