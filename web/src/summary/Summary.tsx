/** The Summary tab, below the verdict. */
import { Remember } from "../remember/Remember";
import type { Report } from "../report/types";
import { Highlights } from "../story/Highlights";
import { Story } from "../story/Story";
import { Figures } from "../ui/Figures";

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
