/** The Summary tab, below the verdict. During a slow download there is no report yet, and only the scan to show. */
import type { Report } from "../../data/report/state";
import { Figures } from "../../lib/ui/Figures";
import { ScanBar } from "../shared/ScanBar";
import { Fix } from "./Fix";
import { Highlights } from "./Highlights";
import { HowYouLose } from "./HowYouLose";
import { Story } from "./Story";

export function Summary({ report }: { report: Report | null }) {
  return (
    <>
      <Fix />
      <HowYouLose />
      {report && <Highlights />}
      <ScanBar />
      {report && (
        <>
          <section class="stack" aria-label="Your games">
            <Figures figures={report.figures} />
            {report.notes.length > 0 && <p class="small">{report.notes.join(" ")}</p>}
          </section>
          <Story />
        </>
      )}
    </>
  );
}
