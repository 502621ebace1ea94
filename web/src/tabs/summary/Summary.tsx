/** The Summary tab, after the verdict. With no report yet it has the last visit's answers, or a slow download's scan. */
import { last } from "../../data/report/last";
import { report } from "../../data/report/state";
import { Card } from "../../lib/ui/Card";
import { HowYouLose } from "../shared/HowYouLose";
import { Fix } from "./Fix";
import { Habit } from "./Habit";
import { News } from "./News";
import { PracticeDue } from "./PracticeDue";
import { Rating } from "./Rating";
import "./summary.css";

export function Summary() {
  const isWhole = !!(report.value ?? last.value.head);
  return (
    <>
      {isWhole ? (
        <News />
      ) : (
        <Card title="When to stop" span={5} class="verdict-to-come">
          <p class="small">Your verdict comes when the download ends.</p>
        </Card>
      )}
      <Fix />
      <div class="summary-row">
        <PracticeDue />
        <HowYouLose />
        {isWhole && <Rating />}
      </div>
      {isWhole && <Habit />}
    </>
  );
}
