/** The Summary tab, below the verdict. With no report yet it has the last visit's answers, or a slow download's scan. */
import { last } from "../../data/report/last";
import { analysed, type Report } from "../../data/report/state";
import { ScanBar } from "../shared/ScanBar";
import { Fix } from "./Fix";
import { Highlights } from "./Highlights";
import { HowYouLose } from "./HowYouLose";
import { Ratings } from "./Ratings";
import { Story } from "./Story";

export function Summary({ report }: { report: Report | null }) {
  const isWhole = !!(report ?? last.value.head);
  return (
    <>
      <Fix />
      <HowYouLose />
      {isWhole && <Highlights />}
      {analysed.value && <ScanBar />}
      {isWhole && <Ratings />}
      {report && <Story report={report} />}
    </>
  );
}
