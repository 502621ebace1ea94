/** The calculator's fields, as typed. They live in the URL, and the library reads them (`_calculator.inputs.read_week`). */
import { computed } from "@preact/signals";
import { param, params, setParams } from "../../../lib/route";

export const FOCUSES = { tactics: "Tactics", openings: "Openings", endgames: "Endgames" };

const DEFAULTS = { hours: "10", rating: "1200", focus: "tactics", experience: "intermediate" };

export const week = computed(
  () =>
    Object.fromEntries(
      Object.entries(DEFAULTS).map(([name, usual]) => [name, param(name) ?? usual]),
    ) as typeof DEFAULTS,
);

/** The hours of each focus that the player has set for the split week. */
export const split = computed(() =>
  Object.fromEntries([...params.value].filter(([name]) => Object.hasOwn(FOCUSES, name))),
);

/** An emptied field stays in the URL, so that it does not spring back to its default. */
export const setField = (name: string, text: string) => setParams({ [name]: [text] }, { replace: true });
