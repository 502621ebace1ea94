import { scan, useScanned } from "../engine/state";
import { added } from "./added";
import { storedDay } from "./ahead";
import { answers } from "./answers";

const QUARTER_HOUR_MS = 900_000; // every zone's day begins on one

/** The time, steady enough to be an argument of a call. */
export const roughlyNow = () => Date.now() - (Date.now() % QUARTER_HOUR_MS);

/** Where practice stands. There is no `today` until the player's answers have been read. */
export function useToday() {
  const scanning = scan.value.status !== "done";
  const args = { answers: answers.value ?? [], added: added.value, now: roughlyNow(), scanning };
  const { data, failure } = useScanned("practice.today", args);
  return { today: answers.value ? (data ?? storedDay()?.today) : undefined, failure };
}
