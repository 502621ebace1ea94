/** What the player has chosen and ticked among their positions. The choice outlasts a reload, and the ticks a change of tab. */
import { computed, signal } from "@preact/signals";
import { overlap, who } from "../../../data/player";
import { searchId } from "../../../data/sources/search";
import type { MistakeFilter } from "../../../lib/python/contract";
import { carried, carry } from "../../../lib/route";

const EVERYTHING: MistakeFilter = { kind: "", opening: "", phase: "", date: "", order: "newest" };

interface Filtered {
  sources: string[];
  filter: MistakeFilter;
}

const filtered = signal<Filtered | null>(null);

export const mistakeFilter = computed(() => {
  const last = filtered.value ?? (carried("mistakeFilter") as Filtered | undefined);
  return last && overlap(last.sources, who.value) ? last.filter : EVERYTHING;
});

export function narrow(changes: Partial<MistakeFilter>): void {
  filtered.value = { sources: who.peek(), filter: { ...mistakeFilter.peek(), ...changes } };
  carry("mistakeFilter", filtered.value);
}

const ticks = signal({ search: -1, ids: [] as string[] });
const setTicked = (ids: string[]) => void (ticks.value = { search: searchId.peek(), ids });

export const ticked = computed(() => (ticks.value.search === searchId.value ? ticks.value.ids : []));

/** List every position of one kind, and bring the list into view. */
export function showKind(kind: string): void {
  narrow({ ...EVERYTHING, kind });
  const list = document.getElementById("positions");
  list?.scrollIntoView();
  list?.querySelector("select")?.focus({ preventScroll: true });
}

export const tick = (ids: string[]) => setTicked([...new Set([...ticked.peek(), ...ids])]);
export const untick = (ids: string[]) => setTicked(ticked.peek().filter((id) => !ids.includes(id)));
