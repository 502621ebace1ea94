import { useSection } from "../../../data/report/state";
import type { Table } from "../../../lib/python/types";
import { Card } from "../../../lib/ui/Card";
import { DataTable } from "../../../lib/ui/DataTable";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";

interface Section {
  games: number;
  conclusion: string;
  table: Table;
  method: string;
}

export function Conversion() {
  return (
    <Pending answer={useSection<Section>("study.conversion")} label="Replaying your games…">
      {({ games, conclusion, table, method }) => (
        <Card id="conversion" topic="Ahead and behind" headline={conclusion}>
          {games > 0 && <DataTable table={table} />}
          <Disclosure summary="How sure is this?">
            <p>{method}</p>
          </Disclosure>
        </Card>
      )}
    </Pending>
  );
}
