/** How a view's finding stands up to being checked. */
import { useSection } from "../../data/report/state";
import { Pending } from "../../lib/ui/Pending";
import type { Check } from "./types";

function Mark({ passed }: Pick<Check, "passed">) {
  const [kind, sign] = passed === null ? ["note", "•"] : passed ? ["passed", "✓"] : ["failed", "✕"];
  return (
    <span class={`check-mark ${kind}`} role="img" aria-label={kind}>
      {sign}
    </span>
  );
}

export function Checks({ view }: { view: string }) {
  const answer = useSection<Record<string, Check[]>>("verdict.checks");
  return (
    <Pending answer={answer.busy ? { ...answer, data: undefined } : answer} label="Checking this finding…">
      {(checks) => (
        <ul class="checks stack">
          {checks[view]?.map(({ title, passed, text }) => (
            <li key={title}>
              <Mark passed={passed} />
              <p>
                <strong>{title}.</strong> {text}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Pending>
  );
}
