/** The report on the current search under the current filters. */
import { batch, computed, effect, signal } from "@preact/signals";
import { asFailure, type Failure } from "../failure";
import { analyseOptions } from "../filters/options";
import { python } from "../python/client";
import { useCall, type Answer } from "../python/useCall";
import { gamesVersion, search, searchId } from "../sources/search";
import type { Report } from "./types";

interface Outcome {
  searchId: number;
  options: string;
  report?: Report;
  failure?: Failure;
}

const options = computed(() => JSON.stringify(analyseOptions()));
const latest = signal<Outcome | null>(null);
const outcome = computed(() => (latest.value?.searchId === searchId.value ? latest.value : null));

/** Stays on the page while new filters are worked out, but never outlives its search. */
export const report = computed(() => outcome.value?.report ?? null);

export const failure = computed(() => search.value.failure ?? outcome.value?.failure);

/** A search has brought new games since the report was made. A quiet refresh does not count. */
const behind = signal(false);

export const reportState = computed(() => {
  if (search.value.status === "idle") return "idle";
  if (search.value.status === "failed") return "error";
  if (behind.value || outcome.value?.options !== options.value) return "loading";
  return failure.value ? "error" : "ready";
});

export function followGames(): void {
  effect(() => {
    if (search.value.status === "loading") behind.value = true;
  });
  effect(() => {
    const asked = { searchId: searchId.value, options: options.value };
    if (!gamesVersion.value) return;
    const controller = new AbortController();
    const { signal } = controller;
    const publish = (result: Partial<Outcome>) =>
      batch(() => {
        latest.value = { ...asked, ...result };
        behind.value = search.peek().status === "loading";
      });
    python.call<Report>("report.first_screen", { options: JSON.parse(asked.options) as object }, { signal }).then(
      (report) => publish({ report }),
      (error) => signal.aborted || publish({ failure: asFailure(error) }),
    );
    return () => controller.abort();
  });
}

/** Ask for a later section of the report, and again whenever the report changes. A null `op` asks nothing. */
export const useSection = <T>(op: string | null, args: object = {}): Answer<T> =>
  useCall<T>(report.value ? op : null, args, report.value);
