/** The page's state lives in the URL fragment: reload, Back and links work, and the host never sees a name. */
import { computed, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { pageOf, PAGES, type Anchor, type PageId } from "./pages";

export type Changes = Record<string, string | string[] | null>;

const fragment = () => new URLSearchParams(location.hash.slice(1));

export const params = signal(new URLSearchParams());

/** The last change that the player made on the page. Following a link, or Back, is not one. */
export const edited = signal<Changes>({});

/** Marks each history entry that the page has been at, and holds what is carried and how its page was left. */
let seen: { carried?: Record<string, unknown>; scrollY?: number; pages?: Record<string, unknown> } = {};
let returned = false;

/** Whether Back or Forward led to this address. */
export const isReturn = () => returned;

/** What `carry` was last given under this name in this tab. */
export const carried = (name: string) => seen.carried?.[name];

/** Keep something through a reload, in the tab's history: it is in no link and no store, and it goes with the tab. */
export const carry = (name: string, value: unknown): void =>
  history.replaceState((seen = { ...seen, carried: { ...seen.carried, [name]: value } }), "");

/** How far this entry of the tab's history was last scrolled. */
export const notedScroll = () => seen.scrollY;

export function noteScroll(): void {
  if (scrollY !== seen.scrollY) history.replaceState((seen = { ...seen, scrollY }), "");
}

/** Like `useState`, for a page's own choices, such as an order. Back and a reload bring them back, and no link has them. */
export function usePageState<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState((seen.pages?.[name] ?? initial) as T);
  function set(next: T) {
    history.replaceState((seen = { ...seen, pages: { ...seen.pages, [name]: next } }), "");
    setValue(next);
  }
  return [value, set];
}

/** Read the fragment, now and whenever it changes. */
export function followFragment(): void {
  function read() {
    returned = history.state !== null;
    seen = { ...(history.state as typeof seen | null), carried: seen.carried };
    history.replaceState(seen, "");
    params.value = fragment();
  }
  seen = { carried: (history.state as typeof seen | null)?.carried };
  read();
  addEventListener("popstate", read); // "hashchange" comes later, by when the new entry may have been written over
}

export const param = (name: string): string | null => params.value.get(name);

/** A table's entry for a value from the address, which could be "constructor". */
export const entryOf = <T>(table: Record<string, T>, key: string | null): T | undefined =>
  Object.hasOwn(table, key ?? "") ? table[key ?? ""] : undefined;

/** A link to this page with some parameters changed. Null or an empty string removes one; a list is kept as it is. */
export function hrefWith(changes: Changes): string {
  const next = new URLSearchParams(params.value);
  for (const [name, value] of Object.entries(changes)) {
    next.delete(name);
    for (const item of value ? [value].flat() : []) next.append(name, item);
  }
  return `#${next}`;
}

function write(changes: Changes, replace: boolean): boolean {
  const href = hrefWith(changes);
  if (href === `#${params.peek()}`) return false;
  history[replace ? "replaceState" : "pushState"](seen, "", href);
  returned = false;
  params.value = fragment();
  return true;
}

/** Change parameters. With `replace`, as for each keystroke in a field, Back skips the change. */
export function setParams(changes: Changes, { replace = false } = {}): void {
  if (write(changes, replace)) edited.value = changes;
}

/** Put the address right, unasked. It is no edit of the player's, and Back skips it. */
export const amendParams = (changes: Changes): void => void write(changes, true);

export interface Place {
  page: PageId;
  /** The id of the element that the address points at. */
  part?: string;
  /** What a page with many subjects is about: `at=game:ID`. */
  subject?: string;
  /** The half-move that it opens at: `at=game:ID#12`. */
  ply?: number;
}

/** `at` decides the page. Without it, `tab` opens that tab's first. */
export function placeIn(address: URLSearchParams): Place {
  const [, anchor = null, subject, ply] = /^([^:]+)(?::(.+?)(?:#(\d+))?)?$/.exec(address.get("at") ?? "") ?? [];
  const page = pageOf(anchor);
  if (!page) return { page: pageOf(address.get("tab")) ?? "summary" };
  return { page, part: anchor === page ? undefined : anchor!, subject, ply: ply ? Number(ply) : undefined };
}

export const place = computed(() => placeIn(params.value));

/** The tab that the address asks for. */
export const askedTab = computed(() => PAGES[place.value.page].tab);

/** The parameters that lead to a page or a part: `setParams(to("plan"))`. */
export function to(anchor: Anchor, subject?: string, ply?: number): Changes {
  const tab = PAGES[pageOf(anchor)!].tab ?? anchor;
  const at = `${anchor}${subject ? `:${subject}` : ""}${ply === undefined ? "" : `#${ply}`}`;
  return { tab: tab === "summary" ? null : tab, at: at === tab ? null : at };
}

export const hrefTo = (...where: Parameters<typeof to>) => hrefWith(to(...where));
