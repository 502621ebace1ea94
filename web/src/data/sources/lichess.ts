/** Lichess's public API: one request at a time, and a full minute of silence after a 429. */
import { Failure } from "../../lib/failure";
import { isConnected } from "../../lib/net/host";
import { MAX_JSON_BYTES, parseReply } from "../../lib/net/json";
import { inTurn } from "../../lib/net/queue";
import { get, stream } from "../../lib/net/request";

const API = "https://lichess.org/api";
const REST_MS = 60_000;
const DETAIL = { clocks: "true", opening: "true" };

const MAX_EXPORT_BYTES = 1_000_000_000;

/** From one game to the next, which bounds a line as well as a run of blank, damaged or repeated ones. A game has 2,000. */
const MAX_CHARS_TO_A_GAME = 1_000_000;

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

const noGame = () =>
  new Failure("too_large", `Lichess’s reply passes the limit of ${MAX_CHARS_TO_A_GAME / 1e6} MB for one game.`);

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

/** How many games the player has. Only the profile can say that a player is unknown. */
export function countGames(name: string, signal: AbortSignal): Promise<number | undefined> {
  return politely(async () => {
    const options = { signal, maxBytes: MAX_JSON_BYTES };
    const { status, body } = await get("lichess", `${API}/user/${encodeURIComponent(name)}`, options);
    if (status === 404)
      throw new Failure("unknown_player", `Lichess has no player called “${name}”. Check the spelling.`);
    check(status);
    const profile = parseReply<{ disabled: boolean; count: { all: number } }>("lichess", body);
    if (!profile) throw notData();
    if (profile.disabled)
      throw new Failure("closed", `The account “${name}” is closed, and its games are not available.`);
    return Number.isSafeInteger(profile.count?.all) ? profile.count?.all : undefined;
  });
}

function toLine(text: string): Line {
  try {
    const { id, createdAt, status } = JSON.parse(text) as Line;
    return typeof id === "string" && typeof createdAt === "number" ? { id, createdAt, status, text } : { text };
  } catch {
    return { text };
  }
}

/** Hand over whole lines as they arrive, newest first. The stream waits for `onLines`. */
export function streamGames(
  name: string,
  { since, until, max }: Span,
  signal: AbortSignal,
  onLines: (lines: Line[]) => Promise<void>,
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
    let [oldest, sinceGame] = [Infinity, 0];
    const options = { signal, headers: { Accept: "application/x-ndjson" }, maxBytes: MAX_EXPORT_BYTES };
    const status = await stream("lichess", url, options, async (chunk, status) => {
      check(status);
      const texts = decoder.decode(chunk, { stream: true }).split("\n");
      texts[0] = partial + texts[0];
      webPage ??= texts
        .find((text) => text.trim())
        ?.trimStart()
        .startsWith("<");
      if (webPage) throw notData();
      partial = texts.pop()!;
      const lines = [];
      for (const text of texts) {
        sinceGame += text.length + 1;
        if (sinceGame > MAX_CHARS_TO_A_GAME) break;
        if (!text.trim()) continue;
        const line = toLine(text);
        if (line.createdAt && line.createdAt < oldest) [oldest, sinceGame] = [line.createdAt, 0];
        lines.push(line);
      }
      await onLines(lines);
      if (sinceGame + partial.length > MAX_CHARS_TO_A_GAME) throw noGame();
    });
    check(status);
    if (partial.trim()) throw new Failure("cut_off", "Lichess broke off the download.");
  });
}

/** Where the player can save the same games as a file. */
export const downloadAddress = (name: string) =>
  `${API}/games/user/${encodeURIComponent(name)}?${new URLSearchParams(DETAIL)}`;
