/** A remembered player's last Summary, which stands in while the library starts and works out the new one. */
import { computed, effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ASSETS } from "../../lib/assets";
import type { Claim, Highlight, Lesson, Ratings } from "../../lib/python/contract";
import { params } from "../../lib/route";
import { summaryOf, summaryKey } from "../store/schema";
import { onPage, player, read, transact } from "../store/store";
import { FILTER_PARAMS, timezone } from "./options";
import { reportState } from "./state";

interface Parts {
  head: { byline: string; verdict: Claim; caveats: string[] };
  fix: Lesson | null;
  defeats: Claim | null;
  highlights: Highlight[];
  ratings: Ratings;
}

interface Entry {
  version: 1;
  part: keyof Parts;
  about: string;
  value: unknown;
}

/** All that a Summary depends on but the games. The runtime's address changes with the library, and so with the shapes. */
const about = computed(() => {
  const settings = [...FILTER_PARAMS, "method", "player"].map((name) => params.value.getAll(name));
  return JSON.stringify([ASSETS.runtime, [...onPage.value].sort(), timezone(), settings]);
});

const playerId = computed(() => player.value?.id);
const stored = signal<Entry[]>([]);

export const last = computed((): Partial<Parts> => {
  const fitting = stored.value.filter((entry) => entry.version === 1 && entry.about === about.value);
  return reportState.value === "error" ? {} : Object.fromEntries(fitting.map(({ part, value }) => [part, value]));
});

/** It is only a copy, so a read or a write that fails costs nothing but the head start. */
const ignore = () => undefined;

export function followLast(): void {
  effect(() => {
    const id = playerId.value;
    stored.value = [];
    if (!id) return;
    read(({ kept }) => kept.getAll(summaryOf(id))).then((entries = []) => {
      if (id === playerId.peek()) stored.value = entries as Entry[];
    }, ignore);
  });
}

/** Keep this part for the next visit, if the player is remembered. Undefined is a part that is not ready. */
export function useKept<Part extends keyof Parts>(part: Part, value: Parts[Part] | undefined): void {
  const id = playerId.value;
  useEffect(() => {
    if (!id || value === undefined || reportState.peek() !== "ready") return;
    const entry: Entry = { version: 1, part, about: about.peek(), value };
    stored.value = [...stored.peek().filter((other) => other.part !== part), entry];
    transact(async ({ kept }) => {
      if (await kept.count(`player/${id}`)) await kept.put(entry, summaryKey(id, part));
    }).catch(ignore);
  }, [id, value]);
}
