/** How a view's finding stands up to being checked. */
import { useSection } from "../../../data/report/state";
import type { Claim } from "../../../lib/python/contract";
import { Pending } from "../../../lib/ui/Pending";

const MARKS = { found: "✓", not_found: "✕", too_few: "•" };

function Mark({ claim: { kind, answer } }: { claim: Claim }) {
  return (
    <span class={`check-mark ${kind}`} role="img" aria-label={answer}>
      {MARKS[kind]}
    </span>
  );
}

export function Checks({ view }: { view: string }) {
  const answer = useSection("verdict.checks", {});
  return (
    <Pending answer={answer.busy ? { ...answer, data: undefined } : answer} label="Checking this finding…">
      {(checks) => (
        <ul class="checks stack">
          {checks[view]?.map((check) => (
            <li key={check.key}>
              <Mark claim={check} />
              <p>
                <strong>{check.question}.</strong> {check.evidence}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Pending>
  );
}
