/** Results that the player enters by hand. The library matches them with real games. */
import { computed } from "@preact/signals";
import { changeSetting, listOf } from "../player";

const LASTS_S = 86_400;
const ENTRY = /^[WDL](\d{1,10})-\d{1,10}[lasn]{0,2}$/;

const nowS = () => Math.floor(Date.now() / 1000);

const timeOf = (entry: string) => Number(ENTRY.exec(entry)?.[1]);

/** Oldest first, without those that are old, or that a cut-off link has damaged. */
const current = () =>
  listOf("entered")
    .filter((entry) => Math.abs(nowS() - timeOf(entry)) < LASTS_S)
    .sort((a, b) => timeOf(a) - timeOf(b));

export const entries = computed(() => current().join("."));

const change = (next: string[]) => void changeSetting("entered", next);

/** `knownS` is when the newest game that the player has seen on the page ended. */
export const enter = (result: "W" | "D" | "L", knownS: number) =>
  change([...current(), `${result}${nowS()}-${Math.floor(knownS)}`]);

export const undoEntry = () => change(current().slice(0, -1));

/** The library words the player's answer to a question about an entry as an entry that takes its place. */
export const replaceEntry = (old: string, next: string) =>
  change(current().map((entry, index, all) => (index === all.indexOf(old) ? next : entry)));
