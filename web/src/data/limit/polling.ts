/** Asking for new games while the player is playing, whether or not the page can be seen. */
import { computed, effect, signal } from "@preact/signals";
import { asFailure, type Failure } from "../../lib/failure";
import { askedTab } from "../../lib/route";
import { accounts, isSample } from "../sources/accounts";
import { refreshLatest, search, searchId, sources } from "../sources/search";
import { isTimeToAsk } from "./pace";
import { chosen } from "./limit";
import { nowMs, status } from "./status";

const TICK_MS = 5000;

export const canRefresh = computed(() => accounts.value.length > 0 && !isSample.value);

/** The search in which Tonight was opened. */
const openedIn = signal<number | null>(null);

/** On Tonight, during a session, and under a limit that the player has set, or has seen on Tonight. */
export const isWatching = computed(() => {
  const { games, rule } = status.value.data ?? {};
  return askedTab.value === "tonight" || !!games || !!chosen("limit") || (!!rule && openedIn.value === searchId.value);
});

/** When every account had last answered. Null if one has not. */
export const checkedMs = computed(() => {
  const times = sources.value.filter(({ key }) => !key.startsWith("files:")).map(({ checkedMs }) => checkedMs.value);
  return times.length && times.every((ms) => ms !== null) ? Math.min(...times) : null;
});

const lastCheck = signal<{ searchId: number; askedMs: number; failure?: Failure } | null>(null);
const thisSearch = computed(() => (lastCheck.value?.searchId === searchId.value ? lastCheck.value : null));

export const checkFailure = computed(() => thisSearch.value?.failure);

/** A player who comes back to the page may have begun a session, so that is worth a check on any tab. */
let [asking, cameBack] = [false, false];

/** A search that fell short is followed up at once only on Tonight. */
let searchedMs = 0;

async function check(): Promise<void> {
  const asked = { searchId: searchId.peek(), askedMs: Date.now() };
  [asking, cameBack] = [true, false];
  const failure = await refreshLatest().then(() => undefined, asFailure);
  lastCheck.value = { ...asked, failure };
  asking = false;
}

function tick(): void {
  nowMs.value = Date.now();
  if (asking || !(isWatching.peek() || cameBack) || !canRefresh.peek() || search.peek().status !== "loaded") return;
  const situation = {
    nowMs: Date.now(),
    askedMs: thisSearch.peek()?.askedMs ?? checkedMs.peek() ?? (askedTab.value === "tonight" ? 0 : searchedMs),
    bytes: sources.peek().reduce((sum, source) => sum + source.refreshBytes(), 0),
    due: status.peek().data?.due,
    isWanted: isWatching.peek() && (cameBack || !!checkFailure.peek()),
  };
  if (isTimeToAsk(situation)) void check();
}

/** Edge puts a hidden tab to sleep unless it holds a lock. It is shared, so that every tab gets one. */
function stayAwake(): void {
  const isFollowing = computed(() => isWatching.value && canRefresh.value);
  effect(() => {
    if (!isFollowing.value) return;
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    // There are no locks without HTTPS, or where storage is blocked.
    navigator.locks?.request("tiltclock-tonight", { mode: "shared" }, () => released).catch(() => undefined);
    return () => release();
  });
}

export function poll(): void {
  stayAwake();
  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", () => {
    cameBack ||= !document.hidden;
    tick();
  });
  effect(() => {
    if (askedTab.value === "tonight") openedIn.value = searchId.value;
  });
  search.subscribe(() => (searchedMs = Date.now()));
  isWatching.subscribe(() => queueMicrotask(tick));
}
