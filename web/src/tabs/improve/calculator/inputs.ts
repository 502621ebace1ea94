/** The calculator's fields, as typed. They live in the URL, and the library reads them (`calculator.inputs.read_week`). */
import { computed } from "@preact/signals";
import { analysed, reportState, useSection } from "../../../data/report/state";
import type { OwnRating } from "../../../lib/python/contract";
import { amendParams, param, params, setParams, to } from "../../../lib/route";

export const FOCUSES = { tactics: "Tactics", openings: "Openings", endgames: "Endgames" };

const DEFAULTS = { hours: "10", rating: "1200", focus: "tactics", experience: "intermediate" };

export type Week = typeof DEFAULTS;

/** The rating is the loaded games' own unless one is typed. `isKnown` is false while that is being looked up. */
export function useWeek(): { week: Week; isKnown: boolean; own?: OwnRating | null } {
  const { data: own, failure } = useSection("calculator.rating", {});
  const isKnown = param("rating") !== null || !analysed.value || own !== undefined || !!failure;
  const usual = { ...DEFAULTS, rating: isKnown ? String(own?.rating ?? DEFAULTS.rating) : "" };
  const week = Object.fromEntries(Object.entries(usual).map(([name, value]) => [name, param(name) ?? value])) as Week;
  return { week, isKnown, own };
}

/** The hours of each focus that the player has set for the split week. */
export const split = computed(() =>
  Object.fromEntries([...params.value].filter(([name]) => Object.hasOwn(FOCUSES, name))),
);

/** Someone who enters the calculator while games are on their way keeps it as their page when those arrive. */
export function holdPage() {
  if (analysed.value || reportState.value !== "loading") return;
  amendParams(to("calculator"));
}

/** An emptied field stays in the URL, so that it does not spring back to its default. */
export const setField = (name: string, text: string) => setParams({ [name]: [text] }, { replace: true });
