/** What there is to practise today, and the days of this week on which the player did. */
import { round, startRound } from "../../data/practice/round";
import { useToday } from "../../data/practice/today";
import { hrefTo } from "../../lib/route";
import { Card } from "../../lib/ui/Card";
import { PracticeWeek } from "../shared/PracticeWeek";

export function PracticeDue() {
  const { today, failure } = useToday();
  return (
    <Card id="practice-due" class="practice-due" title="Practice" aside={today?.streak}>
      <PracticeWeek today={today} />
      <div class="due-words">
        <p>{failure?.message ?? today?.headline}</p>
        <p class="small">{today?.outlook || today?.counts}</p>
      </div>
      {today?.has_positions && !round.value ? (
        <button class="primary no-print" onClick={() => startRound()}>
          Practise
        </button>
      ) : (
        <a class="button no-print" href={hrefTo("improve")}>
          {round.value ? "Carry on" : "Go to Improve"}
        </a>
      )}
    </Card>
  );
}
