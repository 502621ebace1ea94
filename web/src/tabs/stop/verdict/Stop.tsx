/** What Stop opens on: the verdict, the four charts behind it, and what the player's evenings look like. */
import { report, useSection } from "../../../data/report/state";
import { IntervalChart } from "../../../lib/charts/IntervalChart";
import type { PageId } from "../../../lib/pages";
import { hrefTo } from "../../../lib/route";
import { Card } from "../../../lib/ui/Card";
import { MethodNotice } from "../../shared/Method";
import { SessionLengths, WorstSessions } from "./Evenings";
import { HourDial } from "./HourDial";
import "./stop.css";

export function Stop() {
  const shown = report.value!;
  const { verdict, views } = shown;
  const activity = useSection("stop.activity", {}).data;
  const hasHours = shown.sessions > 0;
  return (
    <>
      <header class={`stop-head ${verdict.kind}`}>
        <div>
          <h1>{verdict.answer}</h1>
          <p class="lead">{verdict.evidence}</p>
        </div>
        <a class="button primary" href={hrefTo("limit")}>
          Set tonight’s limit
        </a>
      </header>
      <MethodNotice report={shown} />
      {Object.entries(views).map(([name, { title, gist, finding, charts, conclusion }]) => (
        <Card
          key={name}
          id={`view-${name}`}
          title={title}
          aside={gist}
          span={6}
          class={finding ? (finding.gap < 0 ? "view found warns" : "view found") : "view"}
          more={{ href: hrefTo(`sure-${name}` as PageId), label: "Table and checks" }}
        >
          <div class="view-charts">
            {name === "hour" && hasHours && <HourDial activity={activity} />}
            {charts.at(-1)?.markers.some(({ games }) => games) ? (
              <IntervalChart chart={charts.at(-1)!} />
            ) : (
              <p>{conclusion.evidence}</p>
            )}
          </div>
        </Card>
      ))}
      {activity && <SessionLengths activity={activity} />}
      {activity && <WorstSessions />}
    </>
  );
}
