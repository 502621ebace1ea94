/** The report on the current search under the current filters. */
import { batch, computed, effect, signal } from "@preact/signals";
import { asFailure, type Failure } from "../../lib/failure";
import { python, type ArgsOf, type Op } from "../../lib/python/client";
import type { Choices, Options, Overview, PartialReport, VerdictReport } from "../../lib/python/contract";
import { useCall } from "../../lib/python/useCall";
import { gamesVersion, search, searchId } from "../sources/search";
import { analyseOptions } from "./options";

/** The first screen. */
export type Report = Overview & VerdictReport & { choices: Choices; caveats: string[]; only_daily: boolean };

interface Outcome {
  searchId: number;
  options: string;
  report?: Report;
  failure?: Failure;
  choices?: Choices;
}

const options = computed(() => JSON.stringify(analyseOptions()));
const latest = signal<Outcome | null>(null);
const outcome = computed(() => (latest.value?.searchId === searchId.value ? latest.value : null));

/** Stays on the page while new filters are worked out, but never outlives its search. */
export const report = computed(() => outcome.value?.report ?? null);

/** What the filters can offer. They outlive any error, so that the one at fault can be put right. */
export const choices = computed<Choices | undefined>(
  () =>
    outcome.value?.choices ??
    (outcome.value?.failure?.code === "bad_filter" ? { time_classes: [], variants: [], accounts: [] } : undefined),
);

/** What has arrived of a slow download, once that is enough to scan. It never has a verdict. */
export const partialReport = signal<{ searchId: number; soFar: PartialReport } | null>(null);

/** Whichever of the two the library's later sections are about. */
export const analysed = computed(() => {
  const partial = partialReport.value;
  return outcome.value ? report.value : partial?.searchId === searchId.value ? partial.soFar : null;
});

export const failure = computed(() => search.value.failure ?? outcome.value?.failure);

/** While games are arriving there is no verdict: looking at one again and again raises false alarms. */
export const downloading = computed(() => search.value.status === "loading");

/** A search has brought new games since the report was made. A quiet refresh does not count. */
const behind = signal(false);

export const reportState = computed(() => {
  if (search.value.status === "idle") return "idle";
  if (search.value.status === "failed") return "error";
  if (behind.value || outcome.value?.options !== options.value) return "loading";
  return failure.value ? "error" : "ready";
});

async function firstScreen(options: Options, signal: AbortSignal): Promise<Report> {
  await python.call("games.use_zone", { name: options.timezone }, { signal });
  const { overview, stop, ...rest } = await python.call("report.first_screen", { options }, { signal });
  return { ...overview, ...stop, ...rest };
}

export function followGames(): void {
  effect(() => {
    if (downloading.value) behind.value = true;
  });
  effect(() => {
    if (!gamesVersion.value || downloading.value) return;
    const asked = { searchId: searchId.value, options: options.value };
    const controller = new AbortController();
    const { signal } = controller;
    const publish = (result: Partial<Outcome>) =>
      batch(() => {
        latest.value = { ...asked, ...result, choices: result.report?.choices ?? outcome.peek()?.choices };
        behind.value = false;
      });
    firstScreen(JSON.parse(asked.options) as Options, signal).then(
      (report) => publish({ report }),
      (error) => signal.aborted || publish({ failure: asFailure(error) }),
    );
    return () => controller.abort();
  });
}

/** Ask for a later section of the report, and again whenever the report changes. A null `op` asks nothing. */
export const useSection = <O extends Op>(op: O | null, args: ArgsOf<O>) =>
  useCall(analysed.value ? op : null, args, analysed.value);
