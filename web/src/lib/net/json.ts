/** Reading a site's small replies: a profile, or a list of months. */
import { Failure } from "../failure";
import { SITE_NAMES, type Site } from "./queue";

/** Real ones have a few kilobytes, and four levels. */
export const MAX_JSON_BYTES = 1_000_000;
const MAX_DEPTH = 300;

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Null if it is not JSON. */
export function parseReply<T extends object>(site: Site, body: Uint8Array): Partial<T> | null {
  let reply: object | null;
  try {
    reply = JSON.parse(new TextDecoder().decode(body)) as object | null;
  } catch {
    return null;
  }
  for (let level = [reply].filter(isNested), depth = 1; level.length; depth++) {
    if (depth > MAX_DEPTH)
      throw new Failure("too_large", `${SITE_NAMES[site]}’s reply passes the limit of ${MAX_DEPTH} levels of nesting.`);
    level = level.flatMap((value) => Object.values(value).filter(isNested));
  }
  return reply;
}
