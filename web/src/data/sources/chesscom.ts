/** Chess.com's public API: one request at a time, no extra header, and a plain name for each way it fails. */
import { Failure } from "../../lib/failure";
import { MAX_JSON_BYTES, parseReply } from "../../lib/net/json";
import { inTurn } from "../../lib/net/queue";
import { get } from "../../lib/net/request";
import { withRetries, type Retries, type RetryOptions } from "../../lib/net/retry";

const API = "https://api.chess.com/pub/player";
const DAY_MS = 86_400_000;

/** Some 25,000 games, or 800 a day. */
const MAX_MONTH_BYTES = 100_000_000;

/** Fifty years. */
const MAX_MONTHS = 600;

const RETRIES: Retries = {
  rate_limited: [1, 3, 10, 30],
  server: [0.5, 2],
  not_data: [0.5, 2],
  unreachable: [0.5, 2],
  cut_off: [0.5, 2],
  timeout: [0.5],
};

function failureOf(status: number, body: Uint8Array, name: string): Failure | null {
  const text = new TextDecoder().decode(body.subarray(0, 500)).trim();
  if (status === 404 && /User .* not found/i.test(text)) {
    return new Failure("unknown_player", `Chess.com has no player called “${name}”. Check the spelling.`);
  }
  if (status === 404)
    return new Failure("server", "Chess.com has a fault on its side: it could not find its own data.");
  if (status === 410) return new Failure("gone", "Chess.com has removed this data for good.");
  if (status === 429) return new Failure("rate_limited", "Chess.com is getting too many requests from here.");
  if (status >= 500) return new Failure("server", `Chess.com is having trouble (error ${status}).`);
  if (status === 200 && text.startsWith("{")) return null;
  return new Failure(
    "not_data",
    "Chess.com sent a web page instead of games. A VPN or a Wi-Fi sign-in can cause this.",
  );
}

function fetchOnce(name: string, path: string, signal: AbortSignal, maxBytes: number): Promise<Uint8Array> {
  return inTurn("chesscom", async () => {
    const { status, body } = await get("chesscom", `${API}/${encodeURIComponent(name)}${path}`, { signal, maxBytes });
    const failure = failureOf(status, body, name);
    if (failure) throw failure;
    return body;
  });
}

async function fetchJson<T extends object>(name: string, path: string, options: RetryOptions): Promise<Partial<T>> {
  const body = await withRetries(() => fetchOnce(name, path, options.signal, MAX_JSON_BYTES), RETRIES, options);
  const reply = parseReply<T>("chesscom", body);
  if (!reply) throw new Failure("not_data", "Chess.com’s reply was cut off.");
  return reply;
}

export async function isClosed(name: string, options: RetryOptions): Promise<boolean> {
  const { status } = await fetchJson<{ status: unknown }>(name, "", options);
  return typeof status === "string" && status.startsWith("closed");
}

const monthOf = (url: unknown) => (typeof url === "string" && /(19|20)\d\d\/(0[1-9]|1[0-2])$/.exec(url)?.[0]) || "";

/** The months with games, such as "2024/03", newest first. */
export async function listMonths(name: string, options: RetryOptions): Promise<string[]> {
  const { archives } = await fetchJson<{ archives: unknown }>(name, "/games/archives", options);
  if (!Array.isArray(archives) || !archives.every(monthOf))
    throw new Failure("not_data", "Chess.com’s list of your months is damaged.");
  if (archives.length > MAX_MONTHS)
    throw new Failure("too_large", `Chess.com’s list passes the limit of ${MAX_MONTHS} months.`);
  return [...new Set(archives.map(monthOf))].sort().reverse();
}

export const fetchMonthOnce = (name: string, month: string, signal: AbortSignal) =>
  fetchOnce(name, `/games/${month}`, signal, MAX_MONTH_BYTES);

export const fetchMonth = (name: string, month: string, options: RetryOptions) =>
  withRetries(() => fetchMonthOnce(name, month, options.signal), RETRIES, options);

/** The months, oldest first, under which games that end in this time are filed. They turn on US Pacific time. */
export function monthsBetween(fromMs: number, toMs: number): string[] {
  const days = Array.from({ length: Math.ceil((toMs - fromMs) / DAY_MS) }, (_, day) => fromMs + day * DAY_MS);
  const dates = [...days, toMs].map((ms) => new Date(ms).toLocaleDateString("sv", { timeZone: "America/Los_Angeles" }));
  return [...new Set(dates.map((date) => date.slice(0, 7).replace("-", "/")))];
}
