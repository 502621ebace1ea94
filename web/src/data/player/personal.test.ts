import { expect, test } from "vitest";
import { carriedOver } from "./personal";

test.each([
  ["chesscom=ann&rating=900&done=x", "chesscom=bob&rating=900&done=x", ["rating", "done"]],
  ["chesscom=ann&progress=2025-03-31", "chesscom=bob&progress=2025-03-31", ["progress"]],
  ["sample=1&rating=900", "lichess=bob&rating=900", ["rating"]],
  ["rating=900", "lichess=bob&rating=900", ["rating"]],
  ["chesscom=ann&rating=900", "chesscom=bob&rating=1700", []],
  ["chesscom=ann&rating=900", "chesscom=Ann&lichess=ann&rating=900", []],
  ["chesscom=ann&lichess=ann&rating=900", "lichess=ann&rating=900", []],
  ["rating=900", "rating=900&tab=improve", []],
])("from %s to %s", (from, to, dropped) => {
  expect(carriedOver(new URLSearchParams(from), new URLSearchParams(to))).toEqual(dropped);
});
