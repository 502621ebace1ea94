/** The clock, one time control at a time. */
import { useState } from "preact/hooks";
import { useSection } from "../../../data/report/state";
import type { Clock as ClockData } from "../../../lib/python/contract";
import { hrefTo } from "../../../lib/route";
import { DataTable } from "../../../lib/ui/DataTable";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { Select } from "../../../lib/ui/Select";
import { ClearedClaims, FoundClaims, HowSure } from "./Claims";
import { Examples } from "../../shared/Examples";
import { TimeLeftChart } from "./TimeLeftChart";

function OneControl({ clock }: { clock: ClockData }) {
  return (
    <>
      <p class="small">
        {clock.basis} {clock.left_out}
      </p>
      <FoundClaims claims={clock.claims} />
      {clock.time_left.length > 1 && <TimeLeftChart points={clock.time_left} />}
      {clock.trouble && <p>{clock.trouble}</p>}
      {clock.swindles && (
        <div class="claim">
          <p>{clock.swindles.text}</p>
          <Examples links={clock.swindles.examples} />
        </div>
      )}
      <div class="notice">
        <p>
          <strong>Target.</strong> {clock.target}
        </p>
        {clock.can_track && <a href={hrefTo("promise")}>Track it ›</a>}
      </div>
      <ClearedClaims claims={clock.claims} />
      <div>
        <Disclosure summary="The trend">
          {clock.tables.map((table) => (
            <DataTable key={table.caption} table={table} />
          ))}
        </Disclosure>
        <HowSure claims={clock.claims} method={clock.how_sure} />
      </div>
    </>
  );
}

export function Clock() {
  const [chosen, choose] = useState<string | null>(null);
  const controls = useSection("story.controls", {}).data ?? [];
  const answer = useSection("story.clock", { control: chosen });
  const options = Object.fromEntries(
    controls.map((name, index) => [name, index ? name : `${name} (your current one)`]),
  );
  return (
    <>
      {controls.length > 1 && (
        <div class="row">
          <Select
            label="Time control"
            options={options}
            value={chosen && chosen in options ? chosen : controls[0]!}
            onChange={choose}
          />
        </div>
      )}
      <div class="stack" aria-busy={answer.busy}>
        <Pending answer={answer} label="Reading your move times…">
          {(clock) =>
            clock ? <OneControl clock={clock} /> : <p>None of these games says what its time control was.</p>
          }
        </Pending>
      </div>
    </>
  );
}
