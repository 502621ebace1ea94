/** The Summary tab, after the verdict. With no report yet it has the last visit's answers, or a slow download's scan. */
import { last } from "../../data/report/last";
import { report } from "../../data/report/state";
import { Fix } from "./Fix";
import { Highlights } from "./Highlights";
import { HowYouLose } from "./HowYouLose";
import { Ratings } from "./Ratings";

export function Summary() {
  const isWhole = !!(report.value ?? last.value.head);
  return (
    <>
      <Fix />
      <HowYouLose />
      {isWhole && <Highlights />}
      {isWhole && <Ratings />}
    </>
  );
}
