/** The round that is open in this tab. It rides in the tab's history, so it survives a reload and is never stored. */
import { computed, signal } from "@preact/signals";
import type { Answered, Turn, RoundRequest } from "../../lib/python/contract";
import { carried, carry } from "../../lib/route";
import { overlap, who } from "../player";

/** How far the player has got with the position on the board. */
export interface Place {
  /** So far: it only ever gets worse. */
  grade: Answered["grade"];
  /** Whether they called the move safe, in a blunder check. */
  called?: boolean;
  turn?: Turn;
  isOver?: boolean;
}

export interface Round {
  wish: RoundRequest;
  /** In milliseconds since 1970. It tells one round from the next. */
  began: number;
  keys: string[];
  /** Whether `keys` has all that it will have. */
  isFull: boolean;
  /** Of the positions that have been left behind; null for one that was passed over. */
  grades: (Answered["grade"] | null)[];
  place: Place;
}

interface InTab {
  /** The sources that were on the page. */
  sources: string[];
  round: Round | null;
}

const written = signal<InTab | null>(null);
const last = () => written.value ?? (carried("practice") as InTab | undefined);

/** Nothing shows under another player's name. */
export const round = computed(() => (overlap(last()?.sources ?? [], who.value) ? last()!.round : null));

export const setRound = (round: Round | null) => carry("practice", (written.value = { sources: who.peek(), round }));

export function forgetRound(sources: string[]): void {
  if (overlap(last()?.sources ?? [], sources)) setRound(null);
}
