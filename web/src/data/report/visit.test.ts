import { expect, test } from "vitest";
import { visitAt } from "./visit";

const MINUTE = 60_000;
const stored = { version: 1, id: "latest", at: 0, seen_s: 200, before_s: 100 };

test("a visit goes on for as long as the player is never an hour away", () => {
  const later = visitAt([visitAt([stored], 50 * MINUTE)], 100 * MINUTE);
  expect(later).toEqual({ ...stored, at: 100 * MINUTE });
});

test("the next one starts from the games that were seen", () => {
  expect(visitAt([stored], 61 * MINUTE)).toMatchObject({ before_s: 200, seen_s: 200 });
});

test("a damaged record, or a later release's, is no visit", () => {
  expect(visitAt([null, { ...stored, version: 2 }, { ...stored, seen_s: "200" }], 0)).toBeUndefined();
});
