import { useSection } from "../report/state";
import type { Table } from "../report/types";
import { DataTable } from "../ui/DataTable";
import { Disclosure } from "../ui/Disclosure";
import { Pending } from "../ui/Pending";
import { Card } from "./Card";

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
