/** The clock, one time control at a time. */
import { useSection } from "../../../data/report/state";
import { Bars } from "../../../lib/charts/Bars";
import type { Clock as ClockData } from "../../../lib/python/contract";
import { hrefTo, usePageState } from "../../../lib/route";
import { Card } from "../../../lib/ui/Card";
import { DataTable } from "../../../lib/ui/DataTable";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { Select } from "../../../lib/ui/Select";
import { Examples } from "../../shared/Examples";
import { ClaimCard, HowSure } from "./Claims";
import "./habits.css";
import { TimeLeftChart } from "./TimeLeftChart";

function Flags({ clock: { claims, recent, swindles }, span }: { clock: ClockData; span: number }) {
  const { kind, answer, evidence } = claims[0]!;
  const bars = [
    { label: "Lost on time", value: recent.lost_on_time },
    { label: "Won on time", value: recent.won_on_time },
  ];
  return (
    <Card title={kind === "found" ? answer : "Flags"} span={span}>
      <Bars bars={bars} tone={recent.lost_on_time > recent.won_on_time && kind === "found" ? "bad" : "good"} />
      <p>{evidence}</p>
      {swindles && <p>{swindles.text}</p>}
      {swindles && <Examples links={swindles.examples} />}
    </Card>
  );
}

function OneControl({ clock }: { clock: ClockData }) {
  const { claims, time_left, trouble, target, can_track, tables } = clock;
  const hasChart = time_left.length > 1;
  const more = can_track ? { href: hrefTo("promise"), label: "Track this target" } : undefined;
  return (
    <>
      <Card
        title={hasChart ? "Time left" : "Your target"}
        span={hasChart ? 7 : 6}
        more={more}
        class={hasChart ? "time-left" : ""}
      >
        <p class="lead">{target}</p>
        {hasChart && <TimeLeftChart points={time_left} />}
        {trouble && <p>{trouble}</p>}
      </Card>
      <Flags clock={clock} span={hasChart ? 5 : 6} />
      {claims
        .slice(1)
        .map((claim) => claim.kind === "found" && <ClaimCard key={claim.key} claim={claim} span={hasChart ? 5 : 6} />)}
      <Disclosure summary="The trend, as tables">
        {tables.map((table) => (
          <DataTable key={table.caption} table={table} />
        ))}
      </Disclosure>
      <HowSure claims={claims} method={clock.how_sure} />
    </>
  );
}

export function Clock() {
  const [chosen, choose] = usePageState<string | null>("control", null);
  const controls = useSection("stop.controls", {}).data ?? [];
  const answer = useSection("stop.clock", { control: chosen });
  const options = Object.fromEntries(
    controls.map((name, index) => [name, index ? name : `${name} (your current one)`]),
  );
  return (
    <section id="clock" class="cards" aria-label="Clock" aria-busy={answer.busy}>
      <div class="row clock-choice">
        {controls.length > 1 && (
          <Select
            label="Time control"
            options={options}
            value={chosen && chosen in options ? chosen : controls[0]!}
            onChange={choose}
          />
        )}
        <p class="small">
          {answer.data?.basis} {answer.data?.left_out}
        </p>
      </div>
      <Pending answer={answer} label="Reading your move times…">
        {(clock) => (clock ? <OneControl clock={clock} /> : <p>None of these games says what its time control was.</p>)}
      </Pending>
    </section>
  );
}
