import { expect, test } from "vitest";
import { isTimeToAsk, type Situation } from "./pace";

const BUSY = 2_000_000;

/** The minutes of half an hour at which a hidden tab asks. Its timer comes a little early or late. */
function minutesAsked(situation: Partial<Situation>): number[] {
  const asked = [];
  for (let minute = 1, askedMs = 0; minute <= 30; minute++) {
    const nowMs = minute * 60_000 + (minute % 2 ? 400 : -400);
    if (!isTimeToAsk({ nowMs, askedMs, bytes: 0, isWanted: false, ...situation })) continue;
    askedMs = nowMs;
    asked.push(minute);
  }
  return asked;
}

test("a cheap check is made once a minute, and no more often", () => {
  expect(minutesAsked({})).toHaveLength(30);
  expect(isTimeToAsk({ nowMs: 55_000, askedMs: 0, bytes: 0, isWanted: true })).toBe(false);
});

test("a busy month is fetched each minute only while a game that could reach the limit is due", () => {
  expect(minutesAsked({ bytes: BUSY })).toEqual([5, 10, 15, 20, 25, 30]);
  expect(minutesAsked({ bytes: BUSY, due: [170, 400] })).toEqual([3, 4, 5, 6, 11, 16, 21, 26]);
});

test("a player who comes back does not wait, nor does a clock that was put back", () => {
  expect(isTimeToAsk({ nowMs: 60_000, askedMs: 0, bytes: BUSY, isWanted: true })).toBe(true);
  expect(isTimeToAsk({ nowMs: 0, askedMs: 3_600_000, bytes: BUSY, isWanted: false })).toBe(true);
});
