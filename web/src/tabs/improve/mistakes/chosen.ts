/** What the player has chosen and ticked among their positions. It outlasts a change of tab, but not of search. */
import { computed, signal } from "@preact/signals";
import { searchId } from "../../../data/sources/search";
import type { MistakeFilter } from "../../../lib/python/contract";

const EVERYTHING: MistakeFilter = { kind: "", opening: "", phase: "", date: "", order: "newest" };
const NOTHING = { search: -1, sieve: EVERYTHING, ticked: [] as string[] };

const latest = signal(NOTHING);
const current = computed(() => (latest.value.search === searchId.value ? latest.value : NOTHING));

const change = (changes: Partial<typeof NOTHING>) =>
  void (latest.value = { ...current.peek(), ...changes, search: searchId.peek() });

export const sieve = computed(() => current.value.sieve);
export const ticked = computed(() => current.value.ticked);

export const narrow = (changes: Partial<MistakeFilter>) => change({ sieve: { ...sieve.peek(), ...changes } });

/** List every position of one kind, and bring the list into view. */
export function showKind(kind: string): void {
  narrow({ ...EVERYTHING, kind });
  const list = document.getElementById("positions");
  list?.scrollIntoView();
  list?.querySelector("select")?.focus({ preventScroll: true });
}

export const tick = (ids: string[]) => change({ ticked: [...new Set([...ticked.peek(), ...ids])] });
export const untick = (ids: string[]) => change({ ticked: ticked.peek().filter((id) => !ids.includes(id)) });
