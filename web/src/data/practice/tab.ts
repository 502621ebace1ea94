/** What practice keeps in this tab alone. It rides in the tab's history, so it survives a reload and is never stored. */
import { computed, signal } from "@preact/signals";
import type { Answered, Turn, RoundRequest } from "../../lib/python/contract";
import { carried, carry } from "../../lib/route";
import { isSample } from "../sources/accounts";
import { onPage, player } from "../store/store";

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
  version: 1;
  /** The sources that were on the page, and the id under which they were remembered. */
  who: string;
  playerId: string | null;
  round: Round | null;
  /** The answers that the store does not have. */
  unsaved: Answered[];
}

const written = signal<InTab | null>(null);

/** Nothing shows under another player's name, or once the player has been forgotten. */
export const inTab = computed((): InTab => {
  const now = { who: isSample.value ? "sample" : String(onPage.value), playerId: player.value?.id ?? null };
  const last = written.value ?? (carried() as InTab | undefined);
  const isTheirs = last?.version === 1 && last.who === now.who && [null, now.playerId].includes(last.playerId);
  return { version: 1, round: null, unsaved: [], ...(isTheirs && last), ...now };
});

export function changeTab(changes: Partial<Pick<InTab, "round" | "unsaved">> = {}): void {
  carry((written.value = { ...inTab.peek(), ...changes }));
}

export function forgetInTab(playerId: string): void {
  if ((carried() as InTab | undefined)?.playerId === playerId) changeTab({ round: null, unsaved: [] });
}
