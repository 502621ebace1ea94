/** The filters in words, for their chip, their controls and the verdict's image. */
import { entryOf, param, params } from "../../lib/route";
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
const labelOf = (options: Options, name: string) => entryOf(options, param(name));

/** A period that is not known filters nothing. */
export function period(): string {
  const asked = param("period");
  if (asked && entryOf(PERIODS, asked)) return asked;
  return param("since") || param("until") ? "custom" : "";
}

export function filterSummary(): string {
  const [since, until, variant] = [param("since"), param("until"), param("variant")];
  const dates = [since && `from ${since}`, until && `to ${until}`].filter(Boolean).join(" ");
  return [
    labelOf(RATED, "rated") ?? RATED[""],
    params.value.getAll("time").map(nameOf).join(" + ") || "all speeds",
    variant && (variant === "all" ? "all variants" : nameOf(variant)),
    param("colour") && `as ${labelOf(COLOURS, "colour") ?? param("colour")}`,
    period() === "custom" ? dates : entryOf(PERIODS, period())?.toLowerCase(),
    ...params.value.getAll("account"),
    param("tz"),
  ]
    .filter(Boolean)
    .join(" · ");
}
