import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { listMonths } from "./chesscom";

type Reply = (request: RequestInit) => Response | Promise<Response>;

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const page =
  (status: number, body = ""): Reply =>
  () =>
    new Response(body, { status });
const unreachable: Reply = () => Promise.reject(new TypeError("Failed to fetch"));
const silent: Reply = ({ signal }) =>
  new Promise((_, reject) => signal!.addEventListener("abort", () => reject(signal!.reason as Error)));

const endless: Reply = () =>
  new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(100_000)) }));
const list = (archives: unknown) => page(200, JSON.stringify({ archives }));

/** Ask for a player's months. The site gives each of `replies`, and then the last one for ever. */
async function ask(...replies: Reply[]) {
  const triesS: number[] = [];
  vi.stubGlobal("navigator", { onLine: true });
  vi.stubGlobal("fetch", (_: string, request: RequestInit) =>
    (replies[triesS.push(Date.now() / 1000) - 1] ?? replies.at(-1)!)(request),
  );
  const outcome = listMonths("subject", { signal: new AbortController().signal }).catch((error: unknown) => error);
  await vi.runAllTimersAsync();
  return { outcome: await outcome, triesS };
}

test("a passing fault costs only a wait", async () => {
  const archives = page(200, JSON.stringify({ archives: ["/games/2024/02", "/games/2024/03"] }));
  expect(await ask(page(429), archives)).toEqual({ outcome: ["2024/03", "2024/02"], triesS: [0, 1] });
});

test.each<[string, Reply, string, number[]]>([
  ["a 429", page(429), "rate_limited", [0, 1, 4, 14, 44]],
  ["a 503", page(503), "server", [0, 0.5, 2.5]],
  [
    "a 404 that is the site's fault",
    page(404, '{"message":"An internal error has occurred."}'),
    "server",
    [0, 0.5, 2.5],
  ],
  ["a web page", page(200, "<html>"), "not_data", [0, 0.5, 2.5]],
  ["no connection", unreachable, "unreachable", [0, 0.5, 2.5]],
  ["silence", silent, "timeout", [0, 20.5]],
  ["an unknown player", page(404, '{"message":"User \\"subject\\" not found."}'), "unknown_player", [0]],
  ["a reply with no end", endless, "too_large", [0]],
  ["deep nesting", page(200, `{"archives":${"[".repeat(1e5)}${"]".repeat(1e5)}}`), "too_large", [0]],
  ["a list of 601 months", list(Array(601).fill("/games/2024/02")), "too_large", [0]],
  ["a thirteenth month", list(["/games/2024/02", "/games/2024/13"]), "not_data", [0]],
  ["no list", list(undefined), "not_data", [0]],
  ["a 410", page(410), "gone", [0]],
])("%s is tried on its own schedule, then reported", async (_, reply, code, triesS) => {
  expect(await ask(reply)).toMatchObject({ outcome: { code }, triesS });
});
