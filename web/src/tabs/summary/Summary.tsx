/** The Summary tab, below the verdict. During a slow download there is no report yet, and only the scan to show. */
import type { Report } from "../../data/report/state";
import { ScanBar } from "../shared/ScanBar";
import { Fix } from "./Fix";
import { Highlights } from "./Highlights";
import { HowYouLose } from "./HowYouLose";
import { Ratings } from "./Ratings";
import { Story } from "./Story";

export function Summary({ report }: { report: Report | null }) {
  return (
    <>
      <Fix />
      <HowYouLose />
      {report && <Highlights />}
      <ScanBar />
      {report && <Ratings />}
      {report && <Story report={report} />}
    </>
  );
}
