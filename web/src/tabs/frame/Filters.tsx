/** One chip that states the filters and opens into their controls. */
import { useMemo, useState } from "preact/hooks";
import { BROWSER_ZONE, FILTER_PARAMS, timezone } from "../../data/report/options";
import type { Report } from "../../data/report/state";
import { param, params, setParams } from "../../lib/route";
import { Select, type Options } from "../../lib/ui/Select";
import "./filters.css";

const PERIODS = {
  "": "All time",
  "30d": "Last 30 days",
  "90d": "Last 90 days",
  "1y": "Last year",
  custom: "Choose dates",
};
const COLOURS = { "": "Both", white: "White", black: "Black" };
const RATED = { "": "Rated", no: "Unrated", all: "Rated and unrated" };
const NAMES: Options = {
  ultrabullet: "UltraBullet",
  kingofthehill: "King of the Hill",
  threecheck: "Three-check",
  oddschess: "Odds chess",
};

const nameOf = (key: string) => NAMES[key] ?? key.charAt(0).toUpperCase() + key.slice(1);
const labelOf = (options: Options, name: string) => options[param(name) ?? ""];
const period = () => param("period") ?? (param("since") || param("until") ? "custom" : "");

export const resetFilters = () =>
  setParams(Object.fromEntries([...FILTER_PARAMS, "method"].map((name) => [name, null])));

function summary(): string {
  const [since, until, variant] = [param("since"), param("until"), param("variant")];
  const dates = [since && `from ${since}`, until && `to ${until}`].filter(Boolean).join(" ");
  return [
    labelOf(RATED, "rated"),
    params.value.getAll("time").map(nameOf).join(" + ") || "all speeds",
    variant && (variant === "all" ? "all variants" : nameOf(variant)),
    param("colour") && `as ${labelOf(COLOURS, "colour")}`,
    period() === "custom" ? dates : labelOf(PERIODS, "period")?.toLowerCase(),
    ...params.value.getAll("account"),
    param("tz"),
  ]
    .filter(Boolean)
    .join(" · ");
}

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

function DateField({ label, name }: { label: string; name: string }) {
  return (
    <label class="field">
      {label}
      <input
        type="date"
        value={param(name) ?? ""}
        onChange={(event) => setParams({ [name]: event.currentTarget.value }, { replace: true })}
      />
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

function Controls({ report: { choices, notes } }: { report: Report }) {
  const zones = useMemo(() => {
    const names = [...new Set(["UTC", timezone(), ...Intl.supportedValuesOf("timeZone")])];
    return { "": `This device (${BROWSER_ZONE})`, ...Object.fromEntries(names.map((zone) => [zone, zone])) };
  }, []);
  const variants = choices.variants.filter((key) => key !== "standard").map((key) => [key, nameOf(key)] as const);
  const accounts = choices.accounts.map(({ key, label }) => [key, label] as const);
  return (
    <div class="card filter-controls" id="filters">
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
        {notes.join(" ")} Sessions and streaks always come from all your games.{" "}
        <button class="link" onClick={resetFilters}>
          Reset filters
        </button>
      </p>
    </div>
  );
}

export function Filters({ report }: { report: Report }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="chip" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span class="visually-hidden">Filters: </span>
        {summary()}
      </button>
      {open && <Controls report={report} />}
    </>
  );
}
