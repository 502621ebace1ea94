import { useSection } from "../../../data/report/state";
import { Card } from "../../../lib/ui/Card";
import { DataTable } from "../../../lib/ui/DataTable";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";

export function Conversion() {
  return (
    <Pending answer={useSection("study.conversion", {})} label="Replaying your games…">
      {({ leads, claim, table, method }) => (
        <Card id="conversion" label="Ahead and behind" title={claim.answer}>
          {(leads.own ?? leads.opponents) && <DataTable table={table} />}
          <Disclosure summary="How sure is this?">
            <p>{method}</p>
          </Disclosure>
        </Card>
      )}
    </Pending>
  );
}
