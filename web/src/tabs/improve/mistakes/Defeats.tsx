/** How the player loses. Each count opens its positions. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useScanned } from "../../../data/engine/state";
import type { Heading } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import "./mistakes.css";
import { Positions } from "./Positions";
import { useSteadyOrder } from "./useSteadyOrder";

interface CountsProps {
  headings: Heading[];
  total: number;
  /** How many to show until the player asks for all. */
  inView?: number;
  /** What else to show under a heading that is open. */
  below?: (key: string) => ComponentChildren;
}

function Counts({ headings, total, inView, below }: CountsProps) {
  const [open, setOpen] = useState<string | null>(null);
  const [all, setAll] = useState(false);
  const ordered = useSteadyOrder(headings, ({ key }) => key);
  const shown = all ? ordered : ordered.slice(0, inView);
  return (
    <ul class="counts unmarked">
      {shown.map(({ key, label, losses }) => (
        <li key={key}>
          <button
            aria-expanded={open === key}
            style={{ "--share": `${(100 * losses) / total}%` }}
            onClick={() => setOpen(open === key ? null : key)}
          >
            <span>{label}</span> <strong>{losses}</strong>
          </button>
          {open === key && (
            <div class="stack">
              <Positions heading={key} />
              {below?.(key)}
            </div>
          )}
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

export function Defeats() {
  const { data } = useScanned("mistakes.defeats", {});
  if (!data?.games) return null;
  const { claim, advice, games, causes, details, haste, across, method } = data;
  const hanging = (
    <div class="stack count-details">
      <h3>The pieces that you left</h3>
      {haste && <p>{haste}</p>}
      <Counts headings={details} total={games} />
    </div>
  );
  return (
    <Card id="defeats" topic="How you lose" headline={claim.answer}>
      <p>
        {claim.evidence} {advice}
      </p>
      <Counts headings={causes} total={games} inView={6} below={(key) => key === "hangingPiece" && hanging} />
      {across.length > 0 && <h3>Whatever decided it</h3>}
      <Counts headings={across} total={games} />
      <Disclosure summary="How sure is this?">
        <p>{method}</p>
      </Disclosure>
    </Card>
  );
}
