/** The round of practice that is open. */
import { signal } from "@preact/signals";
import { setParams } from "../../lib/route";

/**
 * Mistakes by their ids, or those of one kind: an area ("opening", "tactics", "endgame", "time"), a heading of
 * "How you lose" ("hangingPiece", "thrownAway", "hangingPiece/bishop") or "repeat". With neither, today's.
 */
export interface Wish {
  ids?: string[];
  kind?: string;
}

export const round = signal<(Wish & { number: number }) | null>(null);

/** Open a round on Improve, from any tab. */
export function startRound(wish: Wish = {}): void {
  round.value = { ...wish, number: (round.peek()?.number ?? 0) + 1 };
  setParams({ tab: "improve", at: null });
}
