import { beforeEach, expect, test, vi } from "vitest";
import { batch, newDevice, newTab } from "../player/testing";

vi.mock("../../lib/python/client", () => ({ python: {} }));

const ANN = "chesscom:ann";

beforeEach(newDevice);

test("an added position is stored once, and comes back from a backup", async () => {
  const tab = await newTab(ANN);
  const { addToPractice } = await import("./added");
  await tab.rememberWith(batch(`${ANN}/2024/01`, "a"));
  for (const ply of [12, 12]) addToPractice("a", ply);
  await tab.addRecords("added", [{ id: "a#3", version: 2 } as { id: string }]);
  const file = await tab.makeBackup();

  newDevice();
  const other = await newTab(ANN);
  await other.restoreBackup(file);
  const { added } = await import("./added");
  await vi.waitFor(() => expect(added.value).toEqual(["a#12"]));
  expect(await other.readRecords("added")).toHaveLength(2); // a later release's is unread, and not lost
});
