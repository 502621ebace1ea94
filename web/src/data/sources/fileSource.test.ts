import { expect, test, vi } from "vitest";
import { chosenFiles, FileSource } from "./fileSource";

let reading: AbortController;
let cancelAt: string | undefined;

vi.mock("../../lib/python/client", () => ({
  python: {
    call(op: string, { name }: { name?: string }) {
      if (name && name === cancelAt) reading.abort();
      reading.signal.throwIfAborted();
      return Promise.resolve(op === "files.finish" ? 5 : 0);
    },
  },
}));

/** A visit that knows only what the store kept of an earlier one. The files are too large to be read together. */
async function visit(names: string[], earlier?: FileSource, cancelled?: string): Promise<FileSource> {
  const source = new FileSource("id");
  for (const [key, { games, cursor }] of earlier?.held.value ?? []) source.hold(key, games, structuredClone(cursor));
  const files = names.map((name) => new File([new Uint8Array(2 ** 20)], name));
  chosenFiles.set("id", files);
  [reading, cancelAt] = [new AbortController(), cancelled];
  await Promise.allSettled([source.load({ signal: reading.signal, alive: reading.signal, retrying: false })]);
  return source;
}

test("a file that was never read is named on later visits, until it is opened", async () => {
  const first = await visit(["a.pgn", "b.pgn"], undefined, "b.pgn");
  const later = await visit([], await visit(["c.pgn"], first));
  expect([first.missing, later.missing]).toEqual([{ files: ["b.pgn"] }, { files: ["b.pgn"] }]);
  const mended = await visit([], await visit(["b.pgn"], later));
  expect([mended.games.value, mended.missing, mended.shortfall.value]).toEqual([15, { files: [] }, null]);
});

test("it stays named when another file is removed, until the player does without it", async () => {
  const later = await visit([], await visit(["a.pgn", "b.pgn", "c.pgn"], undefined, "c.pgn"));
  await later.remove([...later.held.value.keys()][0]!);
  const next = await visit([], later);
  expect(next.missing).toEqual({ files: ["c.pgn"] });
  next.shortfall.value!.giveUp!();
  expect((await visit([], next)).shortfall.value).toBeNull();
});
