import { expect, test, vi } from "vitest";
import { newDevice, newTab } from "../store/testing";

vi.mock("../../lib/python/client", () => ({ python: {} }));
vi.mock("../sources/remembered", () => ({ changedBatches: () => [], storeProblem: {}, explain: String }));

test("Remember keeps what was the player's own in the address", async () => {
  newDevice();
  const tab = await newTab("chesscom:ann");
  const { params } = await import("../../lib/route");
  const { sources } = await import("../sources/search");
  params.value = new URLSearchParams("chesscom=ann&tab=tonight&rating=900&limit=games:3&entered=L9-7&done=x");
  sources.value = [{ key: "chesscom:ann" }] as typeof sources.value;
  await (await import("./remember")).rememberPlayer();
  expect(tab.player.value?.settings).toEqual({ rating: ["900"], limit: ["games:3"], entered: ["L9-7"], done: ["x"] });
});
