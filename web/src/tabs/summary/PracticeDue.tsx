/** What there is to practise today, and the days of this week on which the player did. */
import { useToday } from "../../data/practice/today";
import { hrefTo } from "../../lib/route";
import { Card } from "../../lib/ui/Card";
import { PracticeWeek } from "../shared/PracticeWeek";

export function PracticeDue() {
  const { today, failure } = useToday();
  return (
    <Card
      id="practice-due"
      title="Practice"
      aside={today?.streak}
      more={{ href: hrefTo("improve"), label: "Today’s positions" }}
    >
      <PracticeWeek today={today} />
      <div class="due-words">
        <p class="lead">{failure?.message ?? today?.headline}</p>
        <p class="small">{today?.outlook || today?.counts}</p>
      </div>
    </Card>
  );
}
