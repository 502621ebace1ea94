/** What the database would not do, in words for the player. */
import { signal } from "@preact/signals";
import { Failure } from "../../lib/failure";

export const storeProblem = signal("");

const REFUSED = "This browser would not store the games, perhaps because of a privacy setting. Nothing was changed.";

export function explain(error: unknown, otherwise = REFUSED): string {
  if (error instanceof Failure) return error.message;
  const { name } = Object(error) as Error;
  if (name === "QuotaExceededError") return "This device has no room to remember this. Nothing was changed.";
  if (name === "TimeoutError") return "This browser’s storage is busy. Nothing was changed. Please try again.";
  return otherwise;
}
