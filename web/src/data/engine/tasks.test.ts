import { beforeEach, expect, test, vi } from "vitest";
import type { search as realSearch } from "./pool";
import { runTask } from "./tasks";

const { call, search } = vi.hoisted(() => ({
  call: vi.fn<(op: string, args: { output?: string[] }) => Promise<unknown>>(),
  search: vi.fn<typeof realSearch>(),
}));
vi.mock("../../lib/python/client", () => ({ python: { call } }));
vi.mock("./pool", () => ({ search }));

beforeEach(() => {
  const answers: Record<string, unknown> = {
    "tasks.start": { batch: {}, value: "thinking" },
    "tasks.resume": { batch: null, value: "done" },
  };
  call.mockReset().mockImplementation((op, { output }) => Promise.resolve(output?.[0] ?? answers[op]));
});

test("updates come in order before the result, and skip what the library had no time for", async () => {
  search.mockImplementation(async (_, { onOutput }) => {
    for (const depth of ["1", "2", "3"]) onOutput?.([depth]);
    await new Promise(setImmediate);
    onOutput?.(["4"]);
    return [];
  });
  const heard: unknown[] = [];
  const { signal } = new AbortController();
  heard.push(await runTask("scan.next_task", {}, { signal, onUpdate: (update) => heard.push(update) }));
  expect(heard).toEqual(["thinking", "1", "3", "4", "done"]);
});

test.for([true, false])("a task that is cut short is dropped, with failed: %s", async (failed) => {
  const controller = new AbortController();
  search.mockImplementation(() => {
    if (!failed) controller.abort();
    return Promise.reject(new Error("cut short"));
  });
  await expect(runTask("scan.next_task", {}, { signal: controller.signal })).rejects.toThrow("cut short");
  expect(call).toHaveBeenLastCalledWith("tasks.drop", expect.objectContaining({ failed }));
});
