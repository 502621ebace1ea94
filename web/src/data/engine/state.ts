/** How far the review of the current search has got. This much is loaded without the engine or the board. */
import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Failure } from "../../lib/failure";
import type { ArgsOf, Op } from "../../lib/python/client";
import { useCall } from "../../lib/python/useCall";
import { report } from "../report/state";
import { searchId } from "../sources/search";
import { restoreReviews, saveOnRemembering } from "./kept";

export interface Run {
  status: "idle" | "running" | "paused" | "done";
  /** The ids of the games still to do, of `total`. */
  left: string[];
  total: number;
  secondsLeft: number | null;
  /** Whether there are older games that could be reviewed. */
  more: boolean;
  skipped: string | null;
  failure?: Failure;
}

const IDLE: Run = { status: "idle", left: [], total: 0, secondsLeft: null, more: true, skipped: null };

export const run = signal(IDLE);

/** How many of this search's games have a review. Whatever rests on reviews asks again when it changes. */
export const reviewsDone = signal(0);

function resetOnSearch(): void {
  if (!searchId.value) return;
  run.value = IDLE;
  reviewsDone.value = 0;
}

/** New games or filters may bring games to review, and games whose reviews were kept. */
function restoreOnReport(): (() => void) | undefined {
  if (!report.value) return;
  if (run.peek().status === "done") run.value = IDLE;
  const controller = new AbortController();
  restoreReviews(controller.signal).then(
    (restored) => (reviewsDone.value = Math.max(reviewsDone.peek(), restored)),
    (error: unknown) => controller.signal.aborted || console.error(error),
  );
  return () => controller.abort();
}

let following = false;

/** Keep the reviews in step with the search, from the first call until the page closes. */
function followReviews(): void {
  if (following) return;
  following = true;
  saveOnRemembering();
  effect(resetOnSearch);
  effect(restoreOnReport);
}

const version = computed(() => [report.value, reviewsDone.value]);

/** Changes with the report and with each review. The first part of the page to ask starts the reviews' upkeep. */
export function useReviewedVersion(): unknown {
  useLayoutEffect(followReviews, []);
  return version.value;
}

/** Like `useSection`, for a section that also changes with each review. */
export const useReviewed = <O extends Op>(op: O, args: ArgsOf<O>) =>
  useCall(report.value ? op : null, args, useReviewedVersion());
