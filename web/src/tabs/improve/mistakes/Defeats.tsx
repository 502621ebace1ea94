/** How the player loses. Each count opens its positions in the list below. */
import { useState } from "preact/hooks";
import { useScanned } from "../../../data/engine/state";
import type { Defeats as Section, Heading } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { showKind, sieve } from "./chosen";
import { useSteadyOrder } from "../../shared/useSteadyOrder";

/** The commonest `inView` are shown until the player asks for all. */
function Counts({ headings, total, inView }: { headings: Heading[]; total: number; inView?: number }) {
  const [all, setAll] = useState(false);
  const ordered = useSteadyOrder(headings, ({ key }) => key);
  const shown = all ? ordered : ordered.filter((heading) => headings.slice(0, inView).includes(heading));
  return (
    <ul class="counts unmarked">
      {shown.map(({ key, label, losses }) => (
        <li key={key}>
          <button
            aria-current={sieve.value.kind === `lost/${key}`}
            style={{ "--share": `${(100 * losses) / total}%` }}
            onClick={() => showKind(`lost/${key}`)}
          >
            <span>{label}</span> <strong>{losses}</strong>
          </button>
        </li>
      ))}
      {shown.length < ordered.length && (
        <li>
          <p>
            <button class="link" onClick={() => setAll(true)}>
              Show all {ordered.length} ways
            </button>
          </p>
        </li>
      )}
    </ul>
  );
}

function Causes({ claim, advice, games, causes, details, haste, across, method }: Section) {
  return (
    <Card id="defeats" label="How you lose" title={claim.answer}>
      {claim.kind === "found" && (
        <p>
          {claim.evidence} {advice}
        </p>
      )}
      <Counts headings={causes} total={games} inView={5} />
      {across.length > 0 && <h3>Whatever decided it</h3>}
      <Counts headings={across} total={games} />
      <div>
        {details.length > 0 && (
          <Disclosure summary="The pieces that you left hanging">
            {haste && <p>{haste}</p>}
            <Counts headings={details} total={games} />
          </Disclosure>
        )}
        <Disclosure summary="How sure is this?">
          <p>{method}</p>
        </Disclosure>
      </div>
    </Card>
  );
}

export function Defeats() {
  return (
    <Pending answer={useScanned("mistakes.defeats", {})} label="Reading your losses…">
      {(section) => section.games > 0 && <Causes {...section} />}
    </Pending>
  );
}
