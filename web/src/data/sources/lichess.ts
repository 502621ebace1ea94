/** Lichess's public API: one request at a time, and a full minute of silence after a 429. */
import { Failure } from "../../lib/failure";
import { isConnected } from "../../lib/net/host";
import { inTurn } from "../../lib/net/queue";
import { get, stream } from "../../lib/net/request";

const API = "https://lichess.org/api";
const REST_MS = 60_000;
const DETAIL = { clocks: "true", opening: "true" };

/** By creation time in milliseconds. `until` is exclusive. */
export interface Span {
  since: number;
  until?: number;
  max?: number;
}

/** A damaged line has only its text. */
export interface Line {
  id?: string;
  createdAt?: number;
  status?: string;
  text: string;
}

let restUntil = 0;

/** How long Lichess must still be left alone. */
export const restMs = () => Math.max(0, restUntil - Date.now());

const rateLimited = () => new Failure("rate_limited", "Lichess is getting too many requests from here.");

const notData = () =>
  new Failure("not_data", "Lichess sent a web page instead of games. A VPN or a Wi-Fi sign-in can cause this.");

function rest(cause: Failure): Failure {
  restUntil = Date.now() + REST_MS;
  return cause;
}

function check(status: number): void {
  if (status === 429) throw rest(rateLimited());
  if (status >= 500) throw new Failure("server", `Lichess is having trouble (error ${status}).`);
  if (status !== 200) throw new Failure("refused", `Lichess would not send the games here (error ${status}).`);
}

/** A 429 without CORS headers looks like no answer at all. So does a lost connection, but then our own host is gone too. */
function politely<T>(request: () => Promise<T>): Promise<T> {
  return inTurn("lichess", async () => {
    if (restMs()) throw rateLimited();
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Failure && error.code === "unreachable" && (await isConnected()))) throw error;
      const cause = "It may be getting too many requests from here, or a content blocker may be in the way.";
      throw rest(new Failure("no_answer", `Lichess could not be reached. ${cause}`));
    }
  });
}

function parse<T>(text: string): Partial<T> | null {
  try {
    return JSON.parse(text) as T;
  } catch {
    return null;
  }
}

/** How many games the player has. Only the profile can say that a player is unknown. */
export function countGames(name: string, signal: AbortSignal): Promise<number | undefined> {
  return politely(async () => {
    const { status, body } = await get("lichess", `${API}/user/${encodeURIComponent(name)}`, { signal });
    if (status === 404)
      throw new Failure("unknown_player", `Lichess has no player called “${name}”. Check the spelling.`);
    check(status);
    const profile = parse<{ disabled: boolean; count: { all: number } }>(new TextDecoder().decode(body));
    if (!profile) throw notData();
    if (profile.disabled)
      throw new Failure("closed", `The account “${name}” is closed, and its games are not available.`);
    return profile.count?.all;
  });
}

function toLine(text: string): Line {
  const { id, createdAt, status } = parse<Line>(text) ?? {};
  return { id, createdAt: typeof createdAt === "number" ? createdAt : undefined, status, text };
}

/** Hand over whole lines as they arrive, newest first. */
export function streamGames(
  name: string,
  { since, until, max }: Span,
  signal: AbortSignal,
  onLines: (lines: Line[]) => void,
): Promise<void> {
  const query = new URLSearchParams(DETAIL);
  if (since) query.set("since", String(since));
  if (until) query.set("until", String(until));
  if (max) query.set("max", String(max));
  const url = `${API}/games/user/${encodeURIComponent(name)}?${query}`;
  return politely(async () => {
    const decoder = new TextDecoder();
    let partial = "";
    let webPage: boolean | undefined;
    const options = { signal, headers: { Accept: "application/x-ndjson" } };
    const status = await stream("lichess", url, options, (chunk, status) => {
      const text = partial + decoder.decode(chunk, { stream: true });
      webPage ??= text.trim() ? text.trimStart().startsWith("<") : undefined;
      if (status !== 200 || webPage) return;
      const texts = text.split("\n");
      partial = texts.pop()!;
      onLines(texts.filter((line) => line.trim()).map(toLine));
    });
    check(status);
    if (webPage) throw notData();
    if (partial.trim()) throw new Failure("cut_off", "Lichess broke off the download.");
  });
}

/** Where the player can save the same games as a file. */
export const downloadAddress = (name: string) =>
  `${API}/games/user/${encodeURIComponent(name)}?${new URLSearchParams(DETAIL)}`;
