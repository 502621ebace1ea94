/** The switch between the two methods, and the notice that says when scores are raw. */
import type { Report } from "../../data/report/state";
import { param, setParams } from "../../lib/route";
import { Notice } from "../../lib/ui/Notice";
import { Select } from "../../lib/ui/Select";

const METHODS = { adjusted: "Adjusted: allow for opponents", plain: "Plain: raw scores" };

const choose = (method: string) => setParams({ method: method === "plain" ? method : null });

/** The library falls back on the plain method for games without ratings, and then says so. */
const hasNoChoice = (report: Report) => report.method === "plain" && report.method_note !== null;

export function MethodSwitch({ report }: { report: Report }) {
  if (hasNoChoice(report)) return null;
  return (
    <div class="row no-print">
      <Select label="Method" options={METHODS} value={param("method") ?? "adjusted"} onChange={choose} />
    </div>
  );
}

export function MethodNotice({ report }: { report: Report }) {
  if (report.method_note) return <p class="small">{report.method_note}</p>;
  if (report.method !== "plain") return null;
  return (
    <Notice text="These are raw scores, which stronger opponents can fool.">
      <button class="link no-print" onClick={() => choose("adjusted")}>
        Allow for opponents
      </button>
    </Notice>
  );
}
