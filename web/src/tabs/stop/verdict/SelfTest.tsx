/** "Test this tool on me". It runs only when asked, and its answer goes with the report that it was about. */
import { useState } from "preact/hooks";
import { useSection } from "../../../data/report/state";
import type { Report } from "../../../data/report/state";
import type { SelfTest as SelfTestResult } from "../../../lib/python/contract";
import { Pending } from "../../../lib/ui/Pending";

function Result({ result }: { result: SelfTestResult }) {
  return (
    <div class="stack">
      {[result.no_pattern, result.planted].map(({ title, text }) => (
        <p key={title} class="remark">
          <strong>{title}.</strong> {text}
        </p>
      ))}
      <p>{result.conclusion}</p>
    </div>
  );
}

export function SelfTest({ report }: { report: Report }) {
  const [tested, setTested] = useState<Report | null>(null);
  const asked = tested === report;
  const answer = useSection(asked ? "verdict.self_test" : null, {});
  return (
    <section class="stack no-print" id="self-test" aria-label="Would it work on you?">
      <div class="row">
        <button onClick={() => setTested(asked ? null : report)}>
          {!asked ? "Test this tool on me" : answer.busy ? "Stop the test" : "Clear the result"}
        </button>
      </div>
      {asked && (
        <p>
          We keep your own schedule and opponents and redraw the results, many times over: first with no pattern, then
          with a planted drop. A good tool stays quiet on the first and speaks up on the second.
        </p>
      )}
      <div aria-live="polite">
        {asked && (
          <Pending answer={answer} label="Replaying your games…">
            {(result) => <Result result={result} />}
          </Pending>
        )}
      </div>
    </section>
  );
}
