/** The player's mistakes beside their opponents', by phase of the game. */
import { useScanned } from "../../../data/engine/state";
import type { Comparisons as Section } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import { DataTable } from "../../../lib/ui/DataTable";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";

function Comparison({ losses, blunders }: Section) {
  const answered = blunders.claims.filter(({ kind }) => kind !== "too_few");
  return (
    <Card id="points" label="You and your opponents" title={losses.comparison}>
      {losses.evidence && <p>{losses.evidence}</p>}
      <div>
        <Disclosure summary="By phase of the game">
          <DataTable table={losses.table} />
        </Disclosure>
        {answered.length > 0 && (
          <Disclosure summary="Blunders late in a session and after a loss">
            {answered.map(({ key, answer, evidence }) => (
              <p key={key}>
                <strong>{answer}</strong> {evidence}
              </p>
            ))}
          </Disclosure>
        )}
        <Disclosure summary="How sure is this?">
          <p>{losses.method}</p>
          {answered.length > 0 && <p>{[blunders.method, ...answered.map(({ sure }) => sure)].join(" ")}</p>}
        </Disclosure>
      </div>
    </Card>
  );
}

export function Comparisons() {
  return (
    <Pending answer={useScanned("study.comparisons", {})} label="Counting the mistakes…">
      {(found) => found.losses.areas.length > 0 && <Comparison {...found} />}
    </Pending>
  );
}
