/** The counts behind the report, and what was left out. They belong on paper too, so printing opens them. */
import { useEffect, useRef } from "preact/hooks";
import type { Report } from "../../data/report/state";
import { Figures } from "../../lib/ui/Figures";

export function Counted({ report }: { report: Report }) {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const open = () => details.current?.toggleAttribute("open", true);
    addEventListener("beforeprint", open);
    return () => removeEventListener("beforeprint", open);
  }, []);
  return (
    <details ref={details} id="counted" class="card">
      <summary>
        <h2>Games counted</h2>
      </summary>
      <div class="stack">
        <Figures figures={report.figures} />
        {report.notes.length > 0 && <p>{report.notes.join(" ")}</p>}
      </div>
    </details>
  );
}
