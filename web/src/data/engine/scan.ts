/** The scan: the library says what to search, the pool searches it, and the page hears of it now and then. */
import { batch, effect, signal, untracked } from "@preact/signals";
import { asFailure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import { sleep } from "../../lib/sleep";
import { searchId } from "../sources/search";
import { remembering } from "../player";
import { restoreEvaluations, storeEvaluations, storeOnRemembering } from "./evaluations";
import { endWorkers, warmUp, workersForDevice } from "./pool";
import { engineFetched, findings, scan, type Scan } from "./state";
import { analysed } from "../report/state";
import { runTask } from "./tasks";

// News comes quickly until the first board, and then seldom enough to cost the scan little.
const [QUICKEST_NEWS_MS, SLOWEST_NEWS_MS] = [250, 3000];
const FIRST_QUESTIONS_MS = 100;
const CATCHING_UP_NEWS_MS = 10_000;

export const savesData = () => !!(navigator as { connection?: { saveData?: boolean } }).connection?.saveData;

/** Whether a page may set the engine to work though the player has not asked. */
export const mayUseEngine = () => !scan.value.failure && (!savesData() || engineFetched.value);

/** A new object asks for a new run. */
const wish = signal({ scanning: false });

let following = false;
let lastRun = Promise.resolve();

const update = (changes: Partial<Scan>) => (scan.value = { ...scan.peek(), ...changes });

/** Tell the page where things stand, and say whether everything is done. */
async function publish(signal: AbortSignal): Promise<boolean> {
  const coverage = await python.call("scan.progress", {}, { signal });
  batch(() => {
    update({ coverage });
    findings.value = {};
  });
  void storeEvaluations();
  return coverage.is_done;
}

async function runLanes(stop: AbortController): Promise<void> {
  const { signal } = stop;
  const began = performance.now();
  let newsDue = 0;

  async function lane(): Promise<void> {
    while (await runTask("scan.next_task", {}, { signal, background: true })) {
      const now = performance.now();
      if (now < newsDue) continue;
      newsDue = now + Math.min(SLOWEST_NEWS_MS, Math.max(QUICKEST_NEWS_MS, (now - began) / 10));
      await publish(signal);
    }
  }

  // One lane more than workers, so that none stands idle while the library thinks.
  const lanes = Array.from({ length: workersForDevice() + 1 }, lane);
  await Promise.all(lanes.map((one) => one.catch((error: unknown) => stop.abort(error))));
  signal.throwIfAborted();
}

/** Derive what stored games lack, in the gaps between the page's own questions. A failure costs only time later. */
async function catchUp(signal: AbortSignal): Promise<void> {
  let [hasNews, newsDue] = [false, performance.now() + SLOWEST_NEWS_MS];
  for (let isDone = false; !isDone;) {
    await sleep(FIRST_QUESTIONS_MS).then(python.finished);
    const step = await python.call("scan.catch_up", {}, { signal });
    [isDone, hasNews] = [step.is_done, hasNews || step.has_news];
    void storeEvaluations();
    if (!hasNews || !(isDone || performance.now() > newsDue)) continue;
    await publish(signal);
    [hasNews, newsDue] = [false, performance.now() + CATCHING_UP_NEWS_MS];
  }
}

async function run(scanning: boolean, stop: AbortController, isCurrent: () => boolean): Promise<void> {
  const { signal } = stop;
  try {
    signal.throwIfAborted();
    // Getting ready takes the library a second or two, so a new screen's own questions go first.
    if (!findings.peek()) await sleep(FIRST_QUESTIONS_MS).then(python.finished);
    if (scanning && !remembering.peek()) warmUp(signal); // a remembered player may need no engine
    await restoreEvaluations(signal);
    let isDone = await publish(signal);
    if (scanning && !isDone) update({ status: "running" });
    while (scanning && !isDone) {
      await runLanes(stop);
      isDone = await publish(signal);
    }
    if (isCurrent()) update({ status: isDone ? "done" : "paused" });
    catchUp(signal).catch(() => undefined);
  } catch (error) {
    if (!isCurrent()) return;
    update({ status: "paused", failure: asFailure(error) });
    if (scanning) wish.value = { scanning: false };
  }
}

function beginSearch(): void {
  void searchId.value;
  untracked(() =>
    batch(() => {
      wish.value = { scanning: !savesData() };
      scan.value = { status: savesData() ? "paused" : "running", coverage: null };
      findings.value = null;
    }),
  );
}

function followReport(): (() => void) | undefined {
  const { scanning } = wish.value;
  if (!analysed.value) return;
  const stop = new AbortController();
  let current = true;
  lastRun = lastRun.then(() => run(scanning, stop, () => current));
  return () => {
    current = false;
    stop.abort();
  };
}

/** Keep the scan in step with the games and the filters, from the first call until the page closes. */
export function followScan(): void {
  if (following) return;
  following = true;
  effect(beginSearch);
  effect(followReport);
  storeOnRemembering(() => !!analysed.peek());
}

export function resume(): void {
  update({ status: "running", failure: undefined });
  wish.value = { scanning: true };
}

/** Ends the workers. Only the games that they were in the middle of are done again. */
export function pause(): void {
  update({ status: "paused" });
  wish.value = { scanning: false };
  endWorkers();
}

/** Scan the games that Progress compares too. A paused scan stays paused, and takes them when it resumes. */
export function scanPeriods(since: string | null): void {
  python.call("progress.ask_scan", { since }).then(
    () => (wish.value = { ...wish.peek() }),
    () => undefined, // Progress itself says what is wrong with the date
  );
}

/** Go on to the games that `widen` asks the library for. */
export function scanFurther(widen: () => Promise<unknown>): void {
  update({ status: "running" });
  widen().then(
    () => scan.peek().status === "running" && resume(),
    (error: unknown) => update({ status: "done", failure: asFailure(error) }),
  );
}

export const scanMore = () => scanFurther(() => python.call("scan.widen", {}));
