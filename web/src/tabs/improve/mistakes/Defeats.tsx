/** How the player loses. Each bar opens its positions in the list. */
import { useState } from "preact/hooks";
import { scan, useScanned } from "../../../data/engine/state";
import { Bars } from "../../../lib/charts/Bars";
import type { Defeats as Section, Heading } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { useSteadyOrder } from "../../shared/useSteadyOrder";
import { mistakeFilter, showKind } from "./chosen";

const IN_VIEW = 6;

function Counts({ headings }: { headings: Heading[] }) {
  const ordered = useSteadyOrder(headings, ({ key }) => key);
  const { kind } = mistakeFilter.value;
  return (
    <Bars
      bars={ordered.map(({ key, label, losses }) => ({ kind: `lost/${key}`, label, value: losses }))}
      tone="bad"
      isStrong={kind.startsWith("lost/") ? (bar) => bar.kind === kind : undefined}
      onPress={(bar) => showKind(bar.kind)}
    />
  );
}

function Causes({ claim, advice, causes, across, method }: Section) {
  const [all, setAll] = useState(false);
  return (
    <Card id="defeats" label="How you lose" title={claim.answer}>
      {claim.kind === "found" && (
        <p>
          {claim.evidence} {advice}
        </p>
      )}
      <Counts headings={all ? causes : causes.slice(0, IN_VIEW)} />
      {causes.length > IN_VIEW && (
        <p class="small">
          <button class="link" onClick={() => setAll(!all)}>
            {all ? "Show the commonest" : `Show all ${causes.length} ways`}
          </button>
        </p>
      )}
      {across.length > 0 && (
        <>
          <h3>Whatever decided it</h3>
          <Counts headings={across} />
        </>
      )}
      <Disclosure summary="How sure is this?">
        <p>{method}</p>
      </Disclosure>
    </Card>
  );
}

export function Defeats() {
  const answer = useScanned("mistakes.defeats", {});
  const { games, details = [], haste } = answer.data ?? {};
  const isWaiting = !answer.data || scan.value.status === "running";
  return (
    <>
      {games ? (
        <Causes {...answer.data!} />
      ) : (
        <Card id="defeats" title="How you lose">
          <Pending answer={isWaiting ? { ...answer, data: undefined } : answer} label="Reading your losses…">
            {({ claim }) => <p>{claim.evidence}</p>}
          </Pending>
        </Card>
      )}
      {details.length > 0 && (
        <Card id="hanging" title="The pieces that you hang">
          <Counts headings={details} />
          {haste && <p class="small">{haste}</p>}
        </Card>
      )}
    </>
  );
}
