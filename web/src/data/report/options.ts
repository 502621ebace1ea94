/** The filters in the URL, as options for the library's `analyse`, which checks them. */
import type { Options } from "../../lib/python/contract";
import { entryOf, param, params, setParams } from "../../lib/route";
import { FILTER_PARAMS } from "../params";

export const resetFilters = () =>
  setParams(Object.fromEntries([...FILTER_PARAMS, "method"].map((name) => [name, null])));

export const PERIOD_DAYS: Record<string, number> = { "30d": 30, "90d": 90, "1y": 365 };

export const browserZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";

export const timezone = () => param("tz") ?? browserZone();

function several(name: string): string[] | null {
  const values = params.value.getAll(name);
  return values.length ? values : null;
}

/** Today's date in the report's zone. The library names a zone that does not exist. */
export function today(): string {
  try {
    return new Date().toLocaleDateString("sv", { timeZone: timezone() });
  } catch {
    return new Date().toLocaleDateString("sv");
  }
}

/** The first day of a period that ends today. */
function periodStart(): string | null {
  const days = entryOf(PERIOD_DAYS, param("period"));
  return days ? new Date(Date.parse(today()) - (days - 1) * 86_400_000).toISOString().slice(0, 10) : null;
}

export function analyseOptions(): Options {
  return {
    timezone: timezone(),
    method: param("method") ?? undefined,
    time_class: several("time"),
    since: periodStart() ?? param("since"),
    until: param("until"),
    colour: param("colour"),
    rated: param("rated") === "all" ? null : param("rated") !== "no",
    variant: param("variant") === "all" ? null : (param("variant") ?? undefined),
    account: several("account"),
  };
}
