import { useRef } from "preact/hooks";
import type { Calculation, OwnRating, Result } from "../../../lib/python/contract";
import { useCall } from "../../../lib/python/useCall";
import { setParams } from "../../../lib/route";
import { DataTable } from "../../../lib/ui/DataTable";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { Select } from "../../../lib/ui/Select";
import { TextField } from "../../../lib/ui/TextField";
import "./calculator.css";
import { FocusChart } from "./FocusChart";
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
    <>
      <h3>Or split the week</h3>
      <div class="calculator-fields three">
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
    </>
  );
}

function Comparison({ result }: { result: Result }) {
  return (
    <div class="calculator-columns">
      <div class="stack">
        <DataTable table={result.working} />
        <h3>What would change it</h3>
        <ol class="calculator-changes">
          {result.changes.map(({ label, text }) => (
            <li key={label}>
              {label} <strong>{text}</strong>
            </li>
          ))}
        </ol>
      </div>
      <FocusChart result={result} />
    </div>
  );
}

export function Calculator() {
  const { week, isKnown, own } = useWeek();
  const asked = useCall(isKnown ? "calculator.score" : null, { fields: { ...week, ...split.value } });
  // The last answer stays while the player's rating is looked up: it draws fields, and one may be in use.
  const last = useRef(asked.data);
  const answer = { ...asked, data: (last.current = asked.data ?? last.current) };
  return (
    <section class="card stack" id="calculator" aria-labelledby="calculator-title" onFocusIn={holdPage}>
      <header>
        <h2 id="calculator-title">Study calculator</h2>
        <p class="small">A coaching rule of thumb for comparing weeks of study. It is not rating points.</p>
      </header>
      <Fields week={week} own={own} problems={answer.data?.problems ?? {}} />
      <Pending answer={answer} label="Starting the calculator…">
        {({ result, problems, explanation }) => (
          <>
            <p class="calculator-score" role="status">
              {result && (
                <>
                  <span class="eyebrow">Study score</span> <strong id="study-score">{result.score}</strong>{" "}
                  {result.against_mark}
                </>
              )}
            </p>
            {result && <Comparison result={result} />}
            {result && <SplitWeek result={result} problems={problems} />}
            <Disclosure summary="What does this score mean?">
              {explanation.map((text) => (
                <p key={text}>{text}</p>
              ))}
            </Disclosure>
          </>
        )}
      </Pending>
    </section>
  );
}
