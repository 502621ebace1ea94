/** Getting the games that the URL names into the worker. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { asFailure, Failure } from "../../lib/failure";
import { childOf } from "../../lib/net/abort";
import { python } from "../../lib/python/client";
import { isReturn, params } from "../../lib/route";
import { SEARCH_PARAMS } from "../params";
import { loadGames, onPage, storeGames, storeProblem, unstoredFiles } from "../player";
import { accounts, fileSet, isSample, parseAccount } from "./accounts";
import { ChessComSource } from "./chesscomSource";
import { chosenFiles, FileSource, fileSummary } from "./fileSource";
import { LichessSource } from "./lichessSource";
import type { Context, Source } from "./source";

export interface Search {
  status: "idle" | "loading" | "loaded" | "failed";
  failure?: Failure;
}

export const search = signal<Search>({ status: "idle" });

export const sources = signal<Source[]>([]);

export const gameCount = computed(() => sources.value.reduce((sum, { games }) => sum + games.value, 0));

/** What the sources lack, by their keys, in the words of the report's notes. */
export const missing = signal<Record<string, string>>({});

/** Changes with each new search. Nothing from an earlier one may be shown. */
export const searchId = signal(0);

/** Changes when the worker holds games that should be analysed. Zero until a search has some. */
export const gamesVersion = signal(0);

/** The part of the URL that says whose games these are. */
const wanted = computed(() =>
  String(new URLSearchParams([...params.value].filter(([key]) => SEARCH_PARAMS.includes(key)))),
);

/** `whole` ends with the search; `download` also ends on Cancel, which keeps what has arrived. */
let whole = new AbortController();
let download = new AbortController();
let running = Promise.resolve();
let refreshing: Promise<void> | undefined;

/** The search that was left for the start screen. The worker holds its games until another begins, so Back can have them. */
let left: { loaded: Source[]; resuming: boolean } | undefined;

type Stage = (context: Context) => Promise<void>;

const run = (stage: Stage, retrying = false) => (running = runAndPublish(stage, retrying));

/** Run one stage of the search, and publish its games or its failure unless a new search has begun. */
async function runAndPublish(stage: Stage, retrying: boolean): Promise<void> {
  const alive = whole.signal;
  download = childOf(alive);
  search.value = { status: "loading" };
  try {
    await stage({ signal: download.signal, alive, retrying });
    alive.throwIfAborted();
    batch(() => {
      search.value = { status: "loaded" };
      gamesVersion.value++;
    });
    void storeSearch();
  } catch (error) {
    if (!alive.aborted) search.value = { status: "failed", failure: asFailure(error) };
  }
}

/** Files that were not opened on this visit. */
const isOnlyStored = (source: Source) => source instanceof FileSource && !chosenFiles.has(fileSet.peek()!);

/** One source's failure is only its shortfall: the others are still analysed. */
async function load(source: Source, context: Context): Promise<void> {
  source.shortfall.value = null;
  try {
    if (!source.held.peek().size) await loadGames(source, context.alive, isOnlyStored(source));
    const askedMs = Date.now();
    await source.load(context);
    if (!source.shortfall.peek()) source.checkedMs.value ??= askedMs;
  } catch (error) {
    context.alive.throwIfAborted();
    const failure = context.signal.aborted ? null : asFailure(error);
    if (failure?.code === "no_games") source.missing = {};
    source.shortfall.value = { failure, retry: failure?.code === "no_files" ? null : "Retry" };
  }
  source.step.value = source.waiting.value = null;
}

async function loadAll(some: Source[], context: Context): Promise<void> {
  await Promise.all(some.map((source) => load(source, context)));
  if (fileSet.peek()) fileSummary.value = await python.call("files.summary", {}, { signal: context.alive });
  if (gameCount.peek()) {
    const lacking = Object.fromEntries(sources.peek().map(({ key, missing }) => [key, missing]));
    missing.value = await python.call("games.note_missing", { sources: lacking }, { signal: context.alive });
    return;
  }
  const problems = fileSummary.peek()?.problems.map(({ text }) => text);
  const shortfalls = some.flatMap(({ shortfall }) => shortfall.peek() ?? []);
  if (problems?.length) throw new Failure("bad_files", problems.join(" "));
  if (shortfalls.length)
    throw (
      shortfalls.find(({ failure }) => failure)?.failure ??
      new Failure("cancelled", "Cancelled before any games arrived.")
    );
}

function namedSources(): Source[] {
  const named: Source[] = accounts.value
    .map(({ name, site }) => parseAccount(name, site))
    .map(({ name, site }) => (site === "lichess" ? new LichessSource(name) : new ChessComSource(name)));
  if (fileSet.value) named.push(new FileSource(fileSet.value));
  return [...new Map(named.map((source) => [source.key, source])).values()];
}

async function loadSample({ alive: signal }: Context): Promise<void> {
  await python.call("games.begin", { players: [] }, { signal });
  await python.call("games.add_sample", {}, { signal });
}

async function loadNamed(loaded: Source[], context: Context): Promise<void> {
  const named = namedSources().map((source) => loaded.find(({ key }) => key === source.key) ?? source);
  const kept = named.filter((source) => loaded.includes(source));
  sources.value = named;
  onPage.value = named.map(({ key }) => key);
  const options = {
    accounts: named.filter((source) => !(source instanceof FileSource)).map(({ key }) => key),
    players: params.value.getAll("player"),
    keep: kept.map(({ key }) => key),
  };
  const begun = python.call("games.begin", options, { signal: context.alive });
  const unfinished = (source: Source) =>
    !kept.includes(source) || source instanceof FileSource || (context.retrying && source.shortfall.peek());
  await Promise.all([begun, loadAll(named.filter(unfinished), context)]);
}

/** Run the search that the URL names. Sources in `loaded` that it still names are not downloaded again. */
function start(loaded: Source[], resuming = false): void {
  whole.abort();
  whole = new AbortController();
  const earlier = left;
  left = wanted.peek() ? undefined : { loaded, resuming };
  if (earlier && isReturn()) ({ loaded, resuming } = earlier);
  batch(() => {
    const named = !isSample.value && (accounts.value.length > 0 || !!fileSet.value);
    search.value = { status: "idle" };
    sources.value = [];
    fileSummary.value = null;
    gamesVersion.value = 0;
    storeProblem.value = "";
    unstoredFiles.value = [];
    onPage.value = [];
    searchId.value++;
    if (named) void run((context) => loadNamed(loaded, context), resuming);
    else if (isSample.value) void run(loadSample);
  });
}

/** Run the search afresh. */
export const restart = () => start([]);

/** Run the search, keeping what has already been brought. A slow download that is still wanted is paused, not lost. */
export function extend(): void {
  const withGames = () => sources.peek().filter(({ games }) => games.peek());
  if (search.peek().status !== "loading") return start(withGames());
  const keys = accounts.peek().map(({ site, name }) => `${site}:${name.toLowerCase()}`);
  if (!withGames().some(({ slow, key }) => slow && (keys.includes(key) || !wanted.peek()))) return start([]);
  const paused = searchId.peek();
  cancel();
  void running.then(() => searchId.peek() === paused && start(withGames(), true));
}

export const cancel = () => download.abort();

export function retry(source: Source): Promise<void> {
  source.shortfall.peek()?.giveUp?.();
  return run(async (context) => {
    await refreshing?.catch(() => undefined); // a source does one thing at a time
    await loadAll([source], context);
  }, true);
}

/** The files that may be someone else's: those with a problem, or all of them while nothing names the player. */
function doubtfulFiles(): string[] {
  if (accounts.peek().length || params.peek().has("player"))
    return fileSummary.peek()?.problems.map(({ key }) => key) ?? [];
  return sources.peek().flatMap(({ held }) => [...held.peek().keys()]);
}

const storeSearch = () => storeGames(sources.peek(), whole.signal, doubtfulFiles());

async function refresh(signal: AbortSignal): Promise<void> {
  const [before, askedMs] = [gameCount.peek(), Date.now()];
  const outcomes = await Promise.allSettled(
    sources.peek().map(async (source) => {
      await source.refresh(signal);
      source.checkedMs.value = askedMs;
    }),
  );
  signal.throwIfAborted();
  if (gameCount.peek() !== before) {
    if (search.peek().status === "loaded") gamesVersion.value++;
    void storeSearch();
  }
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** Fetch each account's newest games, and analyse again if there are any. Rejects if any account could not be read. */
export async function refreshLatest(): Promise<void> {
  if (search.peek().status !== "loaded" || !accounts.peek().length) return;
  await (refreshing ??= refresh(whole.signal).finally(() => (refreshing = undefined)));
}

export function followUrl(): void {
  effect(() => {
    void wanted.value;
    untracked(extend);
  });
}
