import { useRef } from "preact/hooks";
import { Bars } from "../../../lib/charts/Bars";
import type { Calculation, OwnRating, Result } from "../../../lib/python/contract";
import { useCall } from "../../../lib/python/useCall";
import { setParams } from "../../../lib/route";
import { Card } from "../../../lib/ui/Card";
import { DataTable } from "../../../lib/ui/DataTable";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { Select } from "../../../lib/ui/Select";
import { TextField } from "../../../lib/ui/TextField";
import "./calculator.css";
import { FOCUSES, holdPage, setField, split, useWeek, type Week } from "./inputs";
import { UseMyRating } from "./UseMyRating";

const LEVELS = { beginner: "Beginner", intermediate: "Intermediate", advanced: "Advanced" };

type Problems = Calculation["problems"];

function Fields({ week, own, problems }: { week: Week; own?: OwnRating | null; problems: Problems }) {
  const { hours, rating, focus, experience } = week;
  const choiceProblem = problems.focus ?? problems.experience;
  return (
    <>
      <div class="calculator-fields">
        <TextField
          label="Hours a week"
          value={hours}
          problem={problems.hours}
          onInput={(text) => setField("hours", text)}
        />
        <TextField
          label="Rating"
          value={rating}
          problem={problems.rating}
          hint={own ? `Your ${own.pool} rating is ${own.rating}.` : undefined}
          onInput={(text) => setField("rating", text)}
        />
        <Select label="Focus" options={FOCUSES} value={focus} onChange={(key) => setField("focus", key)} />
        <Select
          label="Experience"
          options={LEVELS}
          value={experience}
          onChange={(key) => setField("experience", key)}
        />
      </div>
      {choiceProblem && <p class="field-problem">{choiceProblem}</p>}
      <UseMyRating usual={own?.rating} />
    </>
  );
}

function SplitWeek({ result, problems }: { result: Result; problems: Problems }) {
  const reset = () => setParams({ tactics: null, openings: null, endgames: null }, { replace: true });
  return (
    <Card title="Or split the week" span={4} class="calculator-split">
      <div class="calculator-hours">
        {Object.entries(FOCUSES).map(([name, label]) => (
          <TextField
            key={name}
            label={`${label} (h)`}
            value={split.value[name] ?? result.split.hours[name] ?? ""}
            problem={problems[name]}
            hint={result.split.parts[name]}
            onInput={(text) => setField(name, text)}
          />
        ))}
      </div>
      <p>
        <span role="status">{result.split.total}</span>{" "}
        {Object.keys(split.value).length > 0 && (
          <button class="link" onClick={reset}>
            Split it evenly
          </button>
        )}
      </p>
    </Card>
  );
}

function Score({ result }: { result: Result | null }) {
  return (
    <div class="calculator-columns">
      <p class="calculator-score" role="status">
        {result && <strong id="study-score">{result.score}</strong>}{" "}
        {result?.against_mark ?? "It follows once the fields are right."}
      </p>
      {result && (
        <figure class="stack">
          <Bars bars={result.focuses} mark={result.mark} />
          <figcaption class="small">The same hours on each focus. The dashed line is the mark.</figcaption>
        </figure>
      )}
    </div>
  );
}

function Working({ result }: { result: Result }) {
  return (
    <>
      <Card title={result.working.caption} span={4} class="calculator-working">
        <DataTable table={result.working} />
      </Card>
      <Card title="What would change it" span={4}>
        <ol class="calculator-changes">
          {result.changes.map(({ label, value, text }) => (
            <li key={label}>
              {label} <strong class={value < 0 ? "bad" : "good"}>{text}</strong>
            </li>
          ))}
        </ol>
      </Card>
    </>
  );
}

export function Calculator() {
  const { week, isKnown, own } = useWeek();
  const asked = useCall(isKnown ? "calculator.score" : null, { fields: { ...week, ...split.value } });
  // The last answer stays while the player's rating is looked up: it draws fields, and one may be in use.
  const last = useRef(asked.data);
  const answer = { ...asked, data: (last.current = asked.data ?? last.current) };
  const { result, problems = {} } = answer.data ?? {};
  return (
    <div class="cards" id="calculator" onFocusIn={holdPage}>
      <Card title="Study calculator" span={4}>
        <Fields week={week} own={own} problems={problems} />
      </Card>
      <Card title="Study score" aside="A coach’s rule of thumb, not rating points" span={8}>
        <Pending answer={answer} label="Starting the calculator…">
          {({ result, explanation }) => (
            <>
              <Score result={result} />
              <Disclosure summary="What does this score mean?">
                {explanation.map((text) => (
                  <p key={text}>{text}</p>
                ))}
              </Disclosure>
            </>
          )}
        </Pending>
      </Card>
      {result && <Working result={result} />}
      {result && <SplitWeek result={result} problems={problems} />}
    </div>
  );
}
