/** The filters in words, for their chips, their controls and the verdict's image. */
import { entryOf, param, params, type Changes } from "../../lib/route";
import type { Options } from "../../lib/ui/Select";

export const PERIODS = {
  "": "All time",
  "30d": "Last 30 days",
  "90d": "Last 90 days",
  "1y": "Last year",
  custom: "Choose dates",
};
export const COLOURS = { "": "Both", white: "White", black: "Black" };
export const RATED = { "": "Rated", no: "Unrated", all: "Rated and unrated" };
const NAMES: Options = {
  ultrabullet: "UltraBullet",
  kingofthehill: "King of the Hill",
  threecheck: "Three-check",
  oddschess: "Odds chess",
};

export const nameOf = (key: string) => entryOf(NAMES, key) ?? key.charAt(0).toUpperCase() + key.slice(1);

/** A period that is not known filters nothing. */
export function period(): string {
  const asked = param("period");
  if (asked && entryOf(PERIODS, asked)) return asked;
  return param("since") || param("until") ? "custom" : "";
}

/** A value that is not known leaves the default. */
const rated = () => entryOf(RATED, param("rated")) ?? RATED[""];

function dates(): string | undefined {
  const [since, until] = [param("since"), param("until")];
  if (period() !== "custom") return period() ? entryOf(PERIODS, period()) : undefined;
  return [since && `from ${since}`, until && `to ${until}`].filter(Boolean).join(" ");
}

/** Each filter that differs from the default, with the change that takes it off. */
export function chosenFilters(): { label: string; without: Changes }[] {
  const each = (name: string, word: (value: string) => string) =>
    params.value.getAll(name).map((value, _, values) => ({
      label: word(value),
      without: { [name]: values.filter((other) => other !== value) },
    }));
  const all: { label: string; without: Changes }[] = [
    { label: rated() === RATED[""] ? "" : rated(), without: { rated: null } },
    ...each("time", nameOf),
    ...each("variant", (variant) => (variant === "all" ? "All variants" : nameOf(variant))),
    ...each("colour", (colour) => `As ${entryOf(COLOURS, colour) ?? colour}`),
    { label: dates() ?? "", without: { period: null, since: null, until: null } },
    ...each("account", String),
    ...each("tz", String),
  ];
  return all.filter(({ label }) => label);
}

/** All of them in a line, the defaults too. */
export const filterSummary = () =>
  [rated() === RATED[""] && rated(), ...chosenFilters().map(({ label }) => label), !param("time") && "All speeds"]
    .filter(Boolean)
    .join(" · ");
