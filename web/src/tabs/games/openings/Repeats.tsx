/** The opening mistakes that the player makes again and again. */
import { useScanned } from "../../../data/engine/state";
import type { RepeatRow } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { Shown } from "../../shared/lesson/Shown";
import { useSteadyOrder } from "../../shared/useSteadyOrder";

const IN_VIEW = 3;
const MARKS = { open: null, fixed: "Fixed", chosen: "Your choice" };

function Rows({ rows }: { rows: RepeatRow[] }) {
  return (
    <div class="repeats">
      {rows.map(({ id, move, line, status, games, text }) => {
        const summary = (
          <span>
            <strong>{move}</strong> {MARKS[status] && <span class="opening-mark keep">{MARKS[status]}</span>} {games}{" "}
            times
            <span class="small">{line}</span>
          </span>
        );
        return (
          <Disclosure key={id} summary={summary}>
            {status === "chosen" ? <p>{text}</p> : <Shown mistake={id} />}
          </Disclosure>
        );
      })}
    </div>
  );
}

export function Repeats() {
  const answer = useScanned("mistakes.repeats", {});
  const { data } = answer;
  const rows = useSteadyOrder(data?.rows ?? [], ({ id }) => id);
  if (!data || !rows.length)
    return (
      <Pending answer={answer} label="Checking the moves that you repeat…">
        {() => null}
      </Pending>
    );
  const leading = rows.filter(({ status }) => status === "open").slice(0, IN_VIEW);
  const others = data.rows.filter((row) => !leading.includes(row));
  return (
    <Card id="repeats" label="Mistakes you repeat" title={data.headline}>
      <div>
        <Rows rows={leading} />
        {others.length > 0 && (
          <Disclosure summary={`${others.length} more, with any that you have fixed`}>
            <Rows rows={others} />
          </Disclosure>
        )}
        <Disclosure summary="How sure is this?">
          <p>{data.method}</p>
        </Disclosure>
      </div>
    </Card>
  );
}
