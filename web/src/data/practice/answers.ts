/** The player's answers. Each is stored once and never changed, so two tabs and a backup can only add to each other. */
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { Answered } from "../../lib/python/contract";
import { keepOwned, readOwned } from "../store/findings";
import { onPage, player } from "../store/store";
import { changeTab, inTab } from "./tab";

const VERSION = 1;
const LAST_INSTANT = Date.UTC(3000, 0);

/** One that is damaged, or from a later release, is left unread. */
const Stored = v.object({
  version: v.literal(VERSION),
  key: v.pipe(v.string(), v.regex(/^(better|check|safe|win):/)),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_INSTANT)),
  grade: v.picklist(["right", "helped", "missed"]),
  fen: v.string(),
  played: v.pipe(v.string(), v.regex(/^([a-h][1-8]){2}[qrbn]?$/)),
});

const idOf = ({ at, key }: Answered) => `${at} ${key}`;
const gameOf = ({ key }: Answered) => key.slice(key.indexOf(":") + 1, key.lastIndexOf("#"));

const owner = computed(() => `${player.value?.id} ${String(onPage.value)}`);
const stored = signal<{ owner: string; answers: Answered[] } | null>(null);

/** What the store would not do. Both are tried again with the next answer. */
export const storeFault = signal<"read" | "write" | null>(null);

/** Null until the store has been read: a failed read is not an empty one. */
export const answers = computed(() => {
  if (stored.value?.owner !== owner.value) return null;
  return [...new Map([...stored.value.answers, ...inTab.value.unsaved].map((one) => [idOf(one), one])).values()];
});

async function exchange(): Promise<void> {
  const [asked, saving] = [owner.peek(), player.peek() ? inTab.peek().unsaved : []];
  const entries = saving.map((one) => ({ version: VERSION, id: idOf(one), game: gameOf(one), ...one }));
  const isSaved =
    !entries.length ||
    (await keepOwned("answer", entries).then(
      () => true,
      () => false,
    ));
  const found = await readOwned("answer").catch(() => null);
  if (owner.peek() !== asked) return;
  storeFault.value = found ? (isSaved ? null : "write") : "read";
  if (!found) return;
  stored.value = { owner: asked, answers: found.filter((one) => v.is(Stored, one)) };
  if (isSaved && saving.length) changeTab({ unsaved: inTab.peek().unsaved.filter((one) => !saving.includes(one)) });
}

let last = Promise.resolve();

/** Store what is new, if the player is remembered, and take in what other tabs have stored. It never rejects. */
export const syncAnswers = () => (last = last.then(exchange));

export function addAnswer(answer: Answered): void {
  changeTab({ unsaved: [...inTab.peek().unsaved, answer] });
  void syncAnswers();
}

let following = false;

/** From the first call until the page closes, so that Remember is heard on any tab. */
export function followAnswers(): void {
  if (following) return void syncAnswers();
  following = true;
  owner.subscribe(() => {
    if (player.value) changeTab(); // the tab's part is now theirs, and goes when they are forgotten
    void syncAnswers();
  });
  addEventListener("focus", () => void syncAnswers());
}
