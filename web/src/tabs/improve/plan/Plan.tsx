import { useRef } from "preact/hooks";
import { useScanned } from "../../../data/engine/state";
import { startRound } from "../../../data/practice/round";
import type { Plan as Week, PlanLine } from "../../../lib/python/contract";
import type { Answer } from "../../../lib/python/useCall";
import { Card } from "../../../lib/ui/Card";
import { Figures } from "../../../lib/ui/Figures";
import { Pending } from "../../../lib/ui/Pending";
import { week } from "../calculator/inputs";

function Line({ area, title, time, reason, task, links, drill }: PlanLine) {
  return (
    <li>
      <span class="week-time">{time}</span>
      <div>
        <h3>{title}</h3>
        <p class="small">{reason}</p>
        <p>{task}</p>
        <div class="row">
          {drill && (
            <button class="link" onClick={() => startRound({ kind: area })}>
              {drill}
            </button>
          )}
          {links.map(({ label, url }) => (
            <a href={url} target="_blank" rel="noreferrer">
              {label}
            </a>
          ))}
        </div>
      </div>
    </li>
  );
}

function useWeek(): Answer<Week> {
  const { hours, rating, experience } = week.value;
  const answer = useScanned("plan.week", { hours, rating, experience });
  // While the calculator's hours are half typed the last plan stays, so that the field does not jump.
  const last = useRef(answer);
  if (answer.data || !last.current.data) last.current = answer;
  return last.current;
}

export function Plan() {
  const answer = useWeek();
  return (
    <Pending answer={answer} label="Planning your week…">
      {({ headline, basis, lines, scores, comparison }) => (
        <Card id="plan" topic="Your week" headline={headline}>
          <p>{basis}</p>
          <ul class="week">
            {lines.map((line) => (
              <Line key={line.area} {...line} />
            ))}
          </ul>
          <Figures figures={scores} />
          <p class="small">{comparison} Set your hours in the calculator below.</p>
        </Card>
      )}
    </Pending>
  );
}
