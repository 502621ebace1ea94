/** Keeping Tonight fresh: one request a minute at most, and only while the page can be seen. */
import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { accounts, isSample } from "../../data/sources/accounts";
import { refreshLatest, search, searchId } from "../../data/sources/search";
import { asFailure, type Failure } from "../../lib/failure";

const POLL_MS = 60_000;
const TICK_MS = 5000;

interface Check {
  searchId: number;
  /** When the site last answered. */
  answeredMs?: number;
  failure?: Failure;
}

export const nowMs = signal(Date.now());

export const canRefresh = computed(() => accounts.value.length > 0 && !isSample.value);

const latest = signal<Check | null>(null);

export const lastCheck = computed(() => (latest.value?.searchId === searchId.value ? latest.value : null));

/** These outlive the tab, so that leaving and coming back asks no sooner. */
let askedMs = -Infinity;
let waiting = false;

async function refresh(): Promise<void> {
  const before = { searchId: searchId.peek(), answeredMs: lastCheck.peek()?.answeredMs };
  [askedMs, waiting] = [performance.now(), true];
  try {
    await refreshLatest();
    latest.value = { ...before, answeredMs: Date.now() };
  } catch (error) {
    if (before.searchId === searchId.peek()) latest.value = { ...before, failure: asFailure(error) };
  }
  waiting = false;
}

function tick(): void {
  if (document.hidden) return;
  nowMs.value = Date.now();
  const due = !waiting && performance.now() - askedMs >= POLL_MS;
  if (due && canRefresh.peek() && search.peek().status === "loaded") void refresh();
}

export function usePolling(): void {
  useEffect(() => {
    tick();
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
}
