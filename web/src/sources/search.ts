/** Getting the games that the URL names into the worker. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { asFailure, Failure } from "../failure";
import { python } from "../python/client";
import { accounts, isSample, parseAccount, type Account } from "./accounts";
import { currentMonth, fetchMonth, fetchOnce, isClosed, listMonths, type Context } from "./chesscom";

export interface MissingMonth {
  name: string;
  month: string;
  /** Null when the download was cancelled first. */
  failure: Failure | null;
}

export interface Search {
  status: "idle" | "loading" | "loaded" | "failed";
  failure?: Failure;
  months: { done: number; total: number };
  games: number;
  waiting: string | null;
  missing: MissingMonth[];
  notices: string[];
}

const IDLE: Search = {
  status: "idle",
  months: { done: 0, total: 0 },
  games: 0,
  waiting: null,
  missing: [],
  notices: [],
};

/** After this many months fail in a row the site is taken to be down, and the rest are left for Retry. */
const FAILURES_IN_A_ROW = 3;

export const search = signal(IDLE);

/** Changes with each new search. Nothing from an earlier one may be shown. */
export const searchId = signal(0);

/** Changes when the worker holds games that should be analysed. Zero until a search has some. */
export const gamesVersion = signal(0);

/** `whole` ends with the search; `download` also ends on Cancel, which keeps what has arrived. */
let whole = new AbortController();
let download = new AbortController();

const update = (changes: Partial<Search>) => (search.value = { ...search.peek(), ...changes });

/** Run one stage of the search, and publish its games or its failure unless a new search has begun. */
async function run(stage: (context: Context, alive: AbortSignal) => Promise<void>): Promise<void> {
  const alive = whole.signal;
  download = new AbortController();
  const signal = AbortSignal.any([alive, download.signal]);
  update({ status: "loading", failure: undefined });
  try {
    await stage({ signal, onWait: (waiting) => update({ waiting }) }, alive);
    alive.throwIfAborted();
    batch(() => {
      update({ status: "loaded", waiting: null });
      gamesVersion.value++;
    });
  } catch (error) {
    if (alive.aborted) return;
    const cancelled = new Failure("cancelled", "Cancelled before any games arrived.");
    update({ status: "failed", waiting: null, failure: signal.aborted ? cancelled : asFailure(error) });
  }
}

async function monthsOf({ name }: Account, context: Context): Promise<MissingMonth[]> {
  const closed = await isClosed(name, context);
  const months = await listMonths(name, context).catch((error: unknown) => {
    if (closed && !context.signal.aborted) return [];
    throw error;
  });
  if (closed && !months.length)
    throw new Failure("closed", `The account “${name}” is closed, and its games are not available.`);
  if (!months.length) throw new Failure("no_games", `“${name}” has not played any games on Chess.com yet.`);
  if (closed)
    update({ notices: [...search.peek().notices, `The account “${name}” is closed. These are its past games.`] });
  return months.map((month) => ({ name, month, failure: null }));
}

/** Each month goes to the worker as it arrives. The next download does not wait for that, nor for Python to boot. */
async function loadMonths(wanted: MissingMonth[], context: Context, alive: AbortSignal): Promise<void> {
  const missing: MissingMonth[] = [];
  const added: Promise<unknown>[] = [];
  let failures: Failure[] = [];
  update({ months: { done: 0, total: wanted.length } });
  for (const [index, { name, month }] of wanted.entries()) {
    const miss = (error: unknown) => missing.push({ name, month, failure: error instanceof Failure ? error : null });
    try {
      if (failures.length >= FAILURES_IN_A_ROW) throw failures.at(-1)!;
      const data = await fetchMonth(name, month, context);
      const adding = python.call<number>("games.add_month", { name, month }, { data, signal: alive });
      added.push(adding.then((games) => update({ games: search.peek().games + games }), miss));
      failures = [];
    } catch (error) {
      miss(error);
      if (error instanceof Failure && error.code !== "gone") failures.push(error);
    }
    alive.throwIfAborted();
    update({ months: { done: index + 1, total: wanted.length } });
  }
  await Promise.all(added);
  alive.throwIfAborted();
  if (missing.length && !search.peek().games) throw missing[0]!.failure ?? new Error("cancelled");
  await Promise.all(
    missing.map(({ name, month }) => python.call("games.miss_month", { name, month }, { signal: alive })),
  );
  update({ missing });
}

/** Drop the current search and run the one that the URL names. */
export function restart(): void {
  whole.abort();
  whole = new AbortController();
  batch(() => {
    search.value = IDLE;
    gamesVersion.value = 0;
    searchId.value++;
    if (isSample.value) {
      void run(async (_, signal) => {
        await python.call("games.begin", { players: [] }, { signal });
        await python.call("games.add_sample", {}, { signal });
      });
    } else if (accounts.value.length) {
      void run(async (context, alive) => {
        const wanted = accounts.value.map(({ name, site }) => parseAccount(name, site));
        const begun = python.call(
          "games.begin",
          { players: wanted.map(({ site, name }) => `${site}:${name}`) },
          { signal: alive },
        );
        const loading = async () => {
          const months = [];
          for (const account of wanted) months.push(...(await monthsOf(account, context)));
          await loadMonths(months, context, alive);
        };
        await Promise.all([begun, loading()]);
      });
    }
  });
}

export const cancel = () => download.abort();

export const retryMissing = () => run((context, alive) => loadMonths(search.peek().missing, context, alive));

/** Fetch the newest games with one request, and analyse again. */
export async function refreshLatest(): Promise<void> {
  const { signal } = whole;
  const account = accounts.peek()[0];
  if (!account || search.peek().status !== "loaded") return;
  const { name } = parseAccount(account.name);
  const month = currentMonth();
  const data = await fetchOnce(name, `/games/${month}`, signal);
  await python.call("games.add_month", { name, month }, { data, signal });
  gamesVersion.value++;
}

export function followUrl(): void {
  const wanted = computed(() => JSON.stringify([accounts.value, isSample.value]));
  effect(() => {
    if (wanted.value) untracked(restart);
  });
}
