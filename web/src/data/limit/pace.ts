/** When to ask the sites for new games. */

const MINUTE_MS = 60_000;
const SPARING_MS = 5 * MINUTE_MS;

/** A hidden tab's timer comes once a minute, and must not miss its turn by a moment. */
const SLACK_MS = 2000;

/** About 60 games of a Chess.com month, before compression. */
const CHEAP_BYTES = 250_000;

export interface Situation {
  nowMs: number;
  askedMs: number;
  /** What a check downloads when there is nothing new. */
  bytes: number;
  /** When a game that could reach the limit is likely to end, in seconds since 1970. */
  due?: [number, number] | null;
  /** The player has come back to the page since the last check, or that check failed. */
  isWanted: boolean;
}

/** Once a minute. A check that costs a busy month is made that often only while it can turn go into stop. */
export function isTimeToAsk({ nowMs, askedMs, bytes, due, isWanted }: Situation): boolean {
  const isDue = !!due && due[0] <= nowMs / 1000 && nowMs / 1000 <= due[1];
  const pauseMs = bytes <= CHEAP_BYTES || isDue || isWanted ? MINUTE_MS : SPARING_MS;
  return Math.abs(nowMs - askedMs) >= pauseMs - SLACK_MS; // the device's clock may be put back
}
