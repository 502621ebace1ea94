import { beforeEach, expect, test, vi } from "vitest";
import { python } from "./client";

/** Stands in for the worker: it notes each request, and answers one only when the test says so. */
const worker = vi.hoisted(() => ({ requests: [] as object[], unanswered: [] as ((reply: string) => void)[] }));

vi.mock("../assets", () => ({ ASSETS: { pyscript: "@pyscript/core" } }));
vi.mock("@pyscript/core", () => {
  function handle(request: string) {
    if (python.state.peek() === "starting") return Promise.resolve("{}");
    worker.requests.push(JSON.parse(request) as object);
    return new Promise((resolve) => worker.unanswered.push(resolve));
  }
  return { PyWorker: () => Promise.resolve({ sync: { handle } }) };
});

beforeEach(async () => {
  vi.stubGlobal("customElements", { whenDefined: () => Promise.resolve() });
  vi.stubGlobal("navigator", { onLine: true });
  await python.start();
  worker.requests = [];
});

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** Answer the oldest requests, one with each reply. */
async function answer(...replies: object[]) {
  for (const reply of replies) {
    await settled();
    worker.unanswered.shift()!(JSON.stringify(reply));
  }
  await settled();
}

/** The queue treats every operation alike, so these need not exist. */
const call = python.call as (op: string, args?: object, options?: object) => Promise<unknown>;

test("calls go in order, and only one waits in the worker", async () => {
  const results = Promise.all(["a", "b", "c"].map((op) => call(op)));
  await settled();
  expect(worker.requests).toMatchObject([{ op: "a" }, { op: "b" }]);
  await answer({ result: 1 }, { result: 2 }, { result: 3 });
  expect(await results).toEqual([1, 2, 3]);
});

test("a call that is aborted while it waits never reaches the worker", async () => {
  const controller = new AbortController();
  const results = Promise.allSettled([call("a"), call("b"), call("c", {}, { signal: controller.signal }), call("d")]);
  await settled();
  controller.abort();
  await answer({ result: 1 }, { result: 2 }, { result: 4 });
  expect(worker.requests).toMatchObject([{ op: "a" }, { op: "b" }, { op: "d" }]);
  expect(await results).toMatchObject([{ value: 1 }, { value: 2 }, { reason: { name: "AbortError" } }, { value: 4 }]);
});

test("other calls get in between a job's steps", async () => {
  const onProgress = vi.fn();
  const results = Promise.all([call("long", {}, { onProgress }), call("short")]);
  await answer({ job: 7, progress: 0.5 }, { result: "short" }, { result: "long" });
  expect(worker.requests).toMatchObject([{ op: "long" }, { op: "short" }, { job: 7 }]);
  expect(onProgress.mock.calls).toEqual([[0.5]]);
  expect(await results).toEqual(["long", "short"]);
});

test("an aborted job is dropped at its next step", async () => {
  const controller = new AbortController();
  const outcome = call("long", {}, { signal: controller.signal }).catch((error: unknown) => error);
  await settled();
  controller.abort();
  await answer({ job: 7, progress: 0.5 }, { result: null });
  expect(worker.requests).toMatchObject([{ op: "long" }, { drop: 7 }]);
  expect(await outcome).toMatchObject({ name: "AbortError" });
});

test("an error in a reply fails its own call only", async () => {
  const error = { code: "no_games", message: "No games." };
  const results = Promise.allSettled([call("a"), call("b")]);
  await answer({ error }, { result: 2 });
  expect(await results).toMatchObject([{ reason: error }, { value: 2 }]);
});

test("a call whose package did not come is made again once the host answers, and only once", async () => {
  const failed = { error: { code: "runtime", message: "Not loaded." } };
  vi.stubGlobal("fetch", () => Promise.resolve(new Response()));
  const mended = call("a");
  await answer(failed, { result: 1 });
  expect(await mended).toBe(1);

  const broken = call("b").catch((error: unknown) => error);
  await answer(failed, failed);
  expect(await broken).toMatchObject({ code: "runtime" });
  expect(worker.requests).toMatchObject([{ op: "a" }, { op: "a" }, { op: "b" }, { op: "b" }]);
});
