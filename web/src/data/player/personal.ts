/** A rating, a week's ticks and a lesson's date belong to the player that the address named, and follow no other. */
import { amendParams, isReturn, params } from "../../lib/route";
import { SEARCH_PARAMS } from "../params";

const PERSONAL = ["rating", "done", "progress"];

const sourcesIn = (address: URLSearchParams) =>
  [...address].flatMap(([key, value]) => (SEARCH_PARAMS.includes(key) ? `${key}:${value.toLowerCase()}` : []));

/** A value that a link states anew is the link's own, and stays. */
export function carriedOver(from: URLSearchParams, to: URLSearchParams): string[] {
  const [before, after] = [sourcesIn(from), sourcesIn(to)];
  const [fewer, more] = before.length < after.length ? [before, after] : [after, before];
  const isSamePlayer = before.length && fewer.every((source) => more.includes(source));
  if (!after.length || isSamePlayer) return [];
  return PERSONAL.filter((name) => to.has(name) && String(to.getAll(name)) === String(from.getAll(name)));
}

export function dropPersonalParams(): void {
  let last = params.peek();
  params.subscribe((address) => {
    const carried = isReturn() ? [] : carriedOver(last, address);
    last = address;
    if (carried.length) amendParams(Object.fromEntries(carried.map((name) => [name, null])));
  });
}
