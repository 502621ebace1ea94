/** How often a lead in material becomes a win. It needs no engine. */
import { useSection } from "../../../data/report/state";
import { PairedBars } from "../../../lib/charts/PairedBars";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Notice } from "../../../lib/ui/Notice";

export function Conversion() {
  const { data, failure } = useSection("comparisons.conversion", {});
  if (failure) return <Notice tone="problem" text={failure.message} />;
  if (!data?.leads.own && !data?.leads.opponents) return null;
  const [, own = "", theirs = ""] = data.table.rows[0]!;
  const bars = [
    { label: "You", value: data.leads.own?.value ?? 0, text: own },
    { label: "Them", value: data.leads.opponents?.value ?? 0, text: theirs },
  ];
  return (
    <Card id="conversion" title="A piece ahead">
      <PairedBars pairs={[{ label: "Leads that became wins", bars }]} strong="You" />
      <p>{data.claim.answer}</p>
      <Disclosure summary="How sure is this?">
        <p>{data.method}</p>
      </Disclosure>
    </Card>
  );
}
