/** Go or stop. It is kept here, not in a component, because a hidden page draws nothing. */
import { computed, effect, signal } from "@preact/signals";
import { asFailure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import type { Status } from "../../lib/python/contract";
import type { Answer } from "../../lib/python/useCall";
import { timezone } from "../report/options";
import { report } from "../report/state";
import { searchId } from "../sources/search";
import { entries } from "./entries";
import { restateStart, chosen } from "./limit";

export const nowMs = signal(Date.now());

const latest = signal<(Answer<Status> & { searchId: number; entries: string }) | null>(null);

/** With the entries that it counts. */
export const status = computed<Answer<Status> & { entries?: string }>(() =>
  latest.value?.searchId === searchId.value && report.value ? latest.value : { busy: true, progress: 0 },
);

export function followStatus(): void {
  const minute = computed(() => Math.floor(nowMs.value / 60_000));
  const limit = computed(() => chosen("limit"));
  effect(() => {
    if (!report.value) return;
    void minute.value;
    const asked = { searchId: searchId.value, entries: entries.value, busy: false, progress: 1 };
    const args = { now_s: Date.now() / 1000, limit: limit.value, entries: entries.value };
    const controller = new AbortController();
    const { signal } = controller;
    python.call("tonight.status", args, { signal }).then(
      (data) => (latest.value = { ...asked, data }),
      (error) => signal.aborted || (latest.value = { ...asked, failure: asFailure(error) }),
    );
    return () => controller.abort();
  });
}

/** Version 0.1.0 wrote a commitment's start with no zone. It is read in the page's, once, and then stays put. */
export function pinStarts(): void {
  const [from, zone] = [computed(() => chosen("from")), computed(timezone)];
  effect(() => {
    if (!report.value || !from.value || from.value.endsWith("Z")) return;
    const controller = new AbortController();
    const args = { since: from.value, timezone: zone.value };
    // "Did it work?" reports a start that cannot be read.
    python.call("tonight.start", args, { signal: controller.signal }).then(restateStart, () => null);
    return () => controller.abort();
  });
}
