/** The controls that the filters' chip opens into. */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { browserZone, resetFilters, timezone } from "../../data/report/options";
import { report } from "../../data/report/state";
import type { Choices } from "../../lib/python/contract";
import { param, params, setParams } from "../../lib/route";
import { Figures } from "../../lib/ui/Figures";
import { Select, type Options } from "../../lib/ui/Select";
import "./filters.css";
import { COLOURS, nameOf, period, PERIODS, RATED } from "../shared/filterWords";

function Choice({ label, name, options }: { label: string; name: string; options: Options }) {
  return (
    <Select
      label={label}
      options={options}
      value={param(name) ?? ""}
      onChange={(value) => setParams({ [name]: value })}
    />
  );
}

/** A year that is being typed passes through 0002, 0020 and 0202. Only a whole date, or none, reaches the address. */
function DateField({ label, name }: { label: string; name: string }) {
  const input = useRef<HTMLInputElement>(null);
  const value = param(name) ?? "";
  useLayoutEffect(() => {
    if (input.current!.value !== value) input.current!.value = value;
  }, [value]);
  function commit() {
    const { validity, value } = input.current!;
    if (validity.valid) setParams({ period: "custom", [name]: value }, { replace: true });
  }
  return (
    <label class="field">
      {label}
      <input ref={input} type="date" min="1000-01-01" max="9999-12-31" onChange={commit} />
    </label>
  );
}

/** With none ticked, every time class is scored. */
function TimeClasses({ played }: { played: string[] }) {
  const chosen = params.value.getAll("time");
  const toggle = (key: string) =>
    setParams({ time: chosen.includes(key) ? chosen.filter((other) => other !== key) : [...chosen, key] });
  return (
    <fieldset class="time-classes">
      <legend>Time class</legend>
      <label>
        <input
          type="checkbox"
          checked={!chosen.length}
          onChange={() => setParams({ time: null })}
          disabled={!chosen.length}
        />{" "}
        All
      </label>
      {[...new Set([...played, ...chosen])].map((key) => (
        <label key={key}>
          <input type="checkbox" checked={chosen.includes(key)} onChange={() => toggle(key)} /> {nameOf(key)}
        </label>
      ))}
    </fieldset>
  );
}

export function FilterControls({ choices }: { choices: Choices }) {
  const zones = useMemo(() => {
    const names = [...new Set(["UTC", timezone(), ...Intl.supportedValuesOf("timeZone")])];
    return { "": `This device (${browserZone()})`, ...Object.fromEntries(names.map((zone) => [zone, zone])) };
  }, []);
  const variants = choices.variants.filter((key) => key !== "standard").map((key) => [key, nameOf(key)] as const);
  const accounts = choices.accounts.map(({ key, label }) => [key, label] as const);
  return (
    <div class="filter-controls" id="filters">
      <TimeClasses played={choices.time_classes} />
      <Select
        label="Dates"
        options={PERIODS}
        value={period()}
        onChange={(value) => setParams({ period: value, since: null, until: null })}
      />
      {period() === "custom" && <DateField label="From" name="since" />}
      {period() === "custom" && <DateField label="To" name="until" />}
      <Choice label="Colour" name="colour" options={COLOURS} />
      <Choice label="Rated" name="rated" options={RATED} />
      <Choice
        label="Variant"
        name="variant"
        options={{ "": "Standard", ...Object.fromEntries(variants), all: "All variants" }}
      />
      {accounts.length > 1 && (
        <Choice label="Account" name="account" options={{ "": "All accounts", ...Object.fromEntries(accounts) }} />
      )}
      <Choice label="Time zone" name="tz" options={zones} />
      <p class="small">
        Sessions and streaks always come from all your games.{" "}
        <button class="link" onClick={resetFilters}>
          Reset filters
        </button>
      </p>
      {report.value && (
        <section id="counted" class="stack" aria-label="Games counted">
          <Figures figures={report.value.figures} />
          {report.value.notes.length > 0 && <p class="small">{report.value.notes.join(" ")}</p>}
        </section>
      )}
    </div>
  );
}
