/** The Summary tab, below the verdict. */
import type { Report } from "../../data/report/state";
import { Figures } from "../../lib/ui/Figures";
import { Remember } from "../shared/Remember";
import { Highlights } from "./Highlights";
import { Story } from "./Story";

export function Summary({ report }: { report: Report }) {
  return (
    <>
      <Highlights />
      <section class="stack" aria-label="Your games">
        <Figures figures={report.figures} />
        {report.notes.length > 0 && <p class="small">{report.notes.join(" ")}</p>}
      </section>
      <Remember />
      <Story />
    </>
  );
}
