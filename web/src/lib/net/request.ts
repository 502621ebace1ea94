/** Requests to the two sites: no cookies, no referrer, nothing left in the browser's cache, never a hang or a flood. */
import { Failure } from "../failure";
import { childOf } from "./abort";
import { doubtConnection } from "./host";
import { SITE_NAMES, type Site } from "./queue";

const SILENCE_MS = 20_000;

export interface RequestOptions {
  signal: AbortSignal;
  headers?: Record<string, string>;
  /** A reply is broken off as soon as it passes this size, unpacked. */
  maxBytes: number;
}

/** Hand each piece of a reply to `onChunk` and return its status. The next piece waits for it. Call it inside `inTurn`. */
export async function stream(
  site: Site,
  url: string,
  { signal, headers, maxBytes }: RequestOptions,
  onChunk: (chunk: Uint8Array, status: number) => void | Promise<void>,
): Promise<number> {
  const request = childOf(signal);
  let timer = setTimeout(() => request.abort(), SILENCE_MS);
  let [answered, bytes] = [false, 0];
  try {
    const response = await fetch(url, {
      headers,
      signal: request.signal,
      cache: "no-store",
      credentials: "omit",
    });
    answered = true;
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(timer);
      bytes += part.value.length;
      if (bytes > maxBytes) throw tooLarge(site, maxBytes);
      await onChunk(part.value, response.status);
      timer = setTimeout(() => request.abort(), SILENCE_MS);
    }
    return response.status;
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Failure) throw error;
    doubtConnection();
    throw connectionFailure(SITE_NAMES[site], request.signal.aborted, answered);
  } finally {
    clearTimeout(timer);
    request.abort();
  }
}

/** A whole reply. Call it inside `inTurn`. */
export async function get(site: Site, url: string, options: RequestOptions) {
  const chunks: Uint8Array[] = [];
  const status = await stream(site, url, options, (chunk) => void chunks.push(chunk));
  const body = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    body.set(chunk, filled);
    filled += chunk.length;
  }
  return { status, body };
}

function tooLarge(site: Site, maxBytes: number): Failure {
  const limit = `${(maxBytes / 1e6).toLocaleString("en")} MB`;
  return new Failure("too_large", `${SITE_NAMES[site]}’s reply passes the limit of ${limit}.`);
}

function connectionFailure(site: string, silent: boolean, answered: boolean): Failure {
  if (silent) return new Failure("timeout", `${site} is taking too long to answer.`);
  if (!navigator.onLine) return new Failure("offline", "You are offline. Reconnect, then try again.");
  if (answered) return new Failure("cut_off", `${site} broke off the download.`);
  return new Failure(
    "unreachable",
    `${site} could not be reached. You may be offline, a content blocker may be in the way, or the site may be down.`,
  );
}
