/** This week's checklist. Its time is the calculator's hours, which the three buttons set. */
import { useScanned } from "../../../data/engine/state";
import { tick, ticks } from "../../../data/practice/ticks";
import { startRound } from "../../../data/practice/round";
import type { Plan as Week, PlanTask } from "../../../lib/python/contract";
import { param } from "../../../lib/route";
import { Card } from "../../../lib/ui/Card";
import { Choice } from "../../../lib/ui/Choice";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { setField } from "../calculator/inputs";
import { PrintHandout } from "./Handout";
import "./plan.css";

const MINUTES = [15, 30, 60] as const;

const hoursOf = (minutes: number) => String((7 * minutes) / 60);

const PACES = Object.fromEntries(MINUTES.map((minutes) => [minutes, `${minutes} min`]));

function Minutes({ hours }: { hours: string }) {
  return (
    <div class="plan-minutes row no-print">
      <Choice
        label="Minutes a day"
        options={PACES}
        value={String(MINUTES.find((minutes) => hoursOf(minutes) === hours))}
        onChange={(minutes) => setField("hours", hoursOf(Number(minutes)))}
      />
      <span class="small">a day</span>
    </div>
  );
}

function Task({ task: { key, text, time, url, round }, done }: { task: PlanTask; done: boolean }) {
  return (
    <li>
      <label>
        <input type="checkbox" checked={done} onChange={(event) => void tick(key, event.currentTarget.checked)} />
        <span>
          {text} <span class="small plan-time">{time}</span>
        </span>
      </label>
      {round && (
        <button
          class="link"
          aria-label={`Start: ${text}`}
          onClick={() => startRound({ ids: round.ids ?? undefined, kind: round.kind ?? undefined })}
        >
          Start
        </button>
      )}
      {url && (
        <a href={url} target="_blank" rel="noreferrer" aria-label={`Lichess: ${text}`}>
          Lichess
        </a>
      )}
    </li>
  );
}

function Checklist({ week, hours, ticked }: { week: Week; hours: string; ticked: string[] }) {
  const isChosen = MINUTES.some((minutes) => hoursOf(minutes) === hours);
  return (
    <>
      {!isChosen && <p class="small">{week.pace}</p>}
      {week.basis && <p class="small">{week.basis}</p>}
      <ul class="plan-tasks">
        {week.tasks.map((task) => (
          <Task key={task.key} task={task} done={ticked.includes(task.key)} />
        ))}
      </ul>
      <p class="plan-done" role="status">
        {week.tasks.every(({ key }) => ticked.includes(key)) && "All done this week."}
      </p>
      <div class="plan-foot">
        <PrintHandout hours={hours} />
        <Disclosure summary="Why this plan?">
          {week.reasons.map((reason) => (
            <p>{reason}</p>
          ))}
        </Disclosure>
      </div>
    </>
  );
}

export function Plan({ span }: { span: number }) {
  const [hours, ticked] = [param("hours") ?? hoursOf(MINUTES[0]), ticks()];
  const answer = useScanned("plan.week", { hours, ticked });
  return (
    <Card id="plan" title="This week" aside={answer.data?.headline} span={span}>
      <Minutes hours={hours} />
      <div class="plan-body">
        <Pending answer={answer} label="Planning your week…">
          {(week) => <Checklist week={week} hours={hours} ticked={ticked} />}
        </Pending>
      </div>
    </Card>
  );
}
