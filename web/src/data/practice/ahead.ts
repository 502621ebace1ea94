/** A remembered player's practice, worked out on their last visit, so that it opens before the library has started. */
import { computed, effect } from "@preact/signals";
import { python } from "../../lib/python/client";
import { sleep } from "../../lib/sleep";
import { storeEvaluations } from "../engine/evaluations";
import { engineFetched, findings, scan } from "../engine/state";
import { runTask } from "../engine/tasks";
import { remembering } from "../player";
import { last, storePart } from "../report/last";
import { today } from "../report/options";
import { added } from "./added";
import { answers } from "./answers";

const SETTLING_MS = 300;
const MOST_LOOKS = 5;

/** Neither list ever loses an item while the player's sources stay the same. */
const basis = () => answers.value && `${answers.value.length} ${added.value.length}`;

export function storedDay() {
  const { practice } = last.value;
  return practice && practice.basis === basis() ? practice.days.find(({ date }) => date === today()) : undefined;
}

export const storedPuzzle = (key: string) => last.value.practice?.puzzles.find((puzzle) => puzzle.key === key);

async function workOut(asked: string, signal: AbortSignal): Promise<void> {
  await sleep(SETTLING_MS).then(python.finished);
  for (let looks = 0; ; looks++) {
    const args = { answers: answers.peek() ?? [], added: added.peek(), now: Date.now() };
    const ahead = await python.call("practice.ahead", args, { signal });
    storePart("practice", { ...ahead, basis: asked });
    if (!ahead.unready || !engineFetched.peek() || scan.peek().status !== "done" || looks === MOST_LOOKS) return;
    await runTask("practice.look", { key: ahead.unready }, { signal, background: true });
    await storeEvaluations();
  }
}

const isScanning = computed(() => scan.value.status === "running");
const hasFindings = computed(() => !!findings.value);

/** Keep it up to date. A scan's news is too frequent for that, so meanwhile only an answer is. */
export const followPractice = () =>
  effect(() => {
    const asked = remembering.value && (isScanning.value ? hasFindings.value : findings.value) && basis();
    if (!asked) return;
    const controller = new AbortController();
    workOut(asked, controller.signal).catch(() => undefined); // it costs nothing but the head start
    return () => controller.abort();
  });
