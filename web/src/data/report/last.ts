/** A remembered player's last Summary, which stands in while the library starts and works out the new one. */
import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ASSETS } from "../../lib/assets";
import type { Ahead, Claim, Curve, Defeats, FixStory, Highlight, IntervalChart, News } from "../../lib/python/contract";
import { params } from "../../lib/route";
import { FILTER_PARAMS } from "../params";
import { onPage, player, recordsOf, storeRecords } from "../player";
import { timezone } from "./options";
import { reportState } from "./state";

interface Parts {
  head: { player: string; verdict: Claim; chart?: IntervalChart; caveats: string[] };
  news: News | null;
  fix: FixStory | null;
  howYouLose: Defeats;
  rating: Curve | null;
  habit: Highlight | null;
  /** `basis` counts the answers and added positions that it was worked out from. */
  practice: Ahead & { basis: string };
}

interface Entry {
  version: 1;
  id: keyof Parts;
  about: string;
  value: unknown;
}

/** All that a Summary depends on but the games. The runtime's address changes with the library, and so with the shapes. */
const about = computed(() => {
  const settings = [...FILTER_PARAMS, "method", "player"].map((name) => params.value.getAll(name));
  return JSON.stringify([ASSETS.runtime, [...onPage.value].sort(), timezone(), settings]);
});

const playerId = computed(() => player.value?.id);
const stored = recordsOf("summary").all;

export const last = computed((): Partial<Parts> => {
  const fitting = ((stored.value ?? []) as Entry[]).filter(
    (entry) => entry.version === 1 && entry.about === about.value,
  );
  return reportState.value === "error" ? {} : Object.fromEntries(fitting.map(({ id, value }) => [id, value]));
});

/** Store this part for the next visit, if the player is remembered. */
export function storePart<Part extends keyof Parts>(part: Part, value: Parts[Part]): void {
  if (reportState.peek() !== "ready") return;
  const entry: Entry = { version: 1, id: part, about: about.peek(), value };
  storeRecords("summary", [entry]).catch(() => undefined); // it costs nothing but the head start
}

/** Undefined is a part that is not ready. */
export function useStored<Part extends keyof Parts>(part: Part, value: Parts[Part] | undefined): void {
  const id = playerId.value;
  useEffect(() => void (id && value !== undefined && storePart(part, value)), [id, value]);
}
