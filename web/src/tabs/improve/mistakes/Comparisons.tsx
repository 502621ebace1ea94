/** The player's mistakes beside their opponents', by phase of the game. */
import { useScanned } from "../../../data/engine/state";
import { PairedBars } from "../../../lib/charts/PairedBars";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Notice } from "../../../lib/ui/Notice";

export function Comparisons() {
  const { data, failure } = useScanned("comparisons.by_phase", {});
  if (failure) return <Notice tone="problem" text={failure.message} />;
  if (!data?.losses.areas.length) return null;
  const { losses, blunders } = data;
  const pairs = losses.areas.map(({ own, opponents }, row) => {
    const [label = "", ownText = "", theirText = ""] = losses.table.rows[row]!;
    const bars = [
      { label: "You", value: own, text: ownText },
      { label: "Them", value: opponents, text: theirText },
    ];
    return { label, bars };
  });
  const judged = blunders.claims.filter(({ kind }) => kind !== "too_few");
  return (
    <Card id="points" title="You and your opponents" aside={losses.table.caption}>
      <PairedBars pairs={pairs.filter(({ bars }) => bars.some(({ value }) => value))} strong="You" isOneScale />
      <p>{losses.comparison}</p>
      {judged.map(
        ({ kind, answer, evidence }) =>
          kind === "found" && (
            <p>
              <strong>{answer}</strong> {evidence}
            </p>
          ),
      )}
      <Disclosure summary="How sure is this?">
        <p>{losses.method}</p>
        {judged.length > 0 && <p>{[blunders.method, ...judged.map(({ sure }) => sure)].join(" ")}</p>}
      </Disclosure>
    </Card>
  );
}
