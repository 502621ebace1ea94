/** The round of practice that is open. */
import type { RoundRequest } from "../../lib/python/contract";
import { setParams, to } from "../../lib/route";
import { round, setRound, type Place, type Round } from "./tab";
import { upcoming } from "./upcoming";

export { round };

let isAsked = false;

/**
 * Open a round on Improve, from any tab. It is of these mistakes (`ids`), or of one `kind`: an area ("opening",
 * "tactics", "endgame", "time"), a heading of "How you lose" ("hangingPiece", "thrownAway", "hangingPiece/bishop") or
 * "repeat". With neither it is today's, and begins with the positions that Improve has shown.
 */
export function startRound(request: RoundRequest = {}): void {
  isAsked = true;
  setParams(to("improve"));
  const keys = request.ids || request.kind ? [] : upcoming();
  setRound({ wish: request, began: Date.now(), keys, isFull: false, grades: [], place: { grade: "right" } });
}

export const endRound = () => setRound(null);

export function changeRound(changes: Partial<Round>): void {
  const now = round.peek();
  if (now) setRound({ ...now, ...changes });
}

export const changePlace = (changes: Partial<Place>) =>
  changeRound({ place: { grade: "right", ...round.peek()?.place, ...changes } });

export function nextPosition(): void {
  const now = round.peek();
  if (!now) return;
  isAsked = true;
  const { isOver, grade } = now.place;
  changeRound({ grades: [...now.grades, isOver || grade === "missed" ? grade : null], place: { grade: "right" } });
}

/** Whether the player has just asked for a position, which may then take the focus. A return to the tab does not. */
export const wasAsked = () => isAsked;

export const wasShown = () => void (isAsked = false);
