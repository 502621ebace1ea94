/** The page's state lives in the URL fragment: reload, Back and links work, and the host never sees a name. */
import { signal } from "@preact/signals";

export type Changes = Record<string, string | string[] | null>;

const fragment = () => new URLSearchParams(location.hash.slice(1));

export const params = signal(new URLSearchParams());

/** The last change that the player made on the page. Following a link, or Back, is not one. */
export const edited = signal<Changes>({});

/** Marks each history entry that the page has been at, and holds what is carried. */
let seen: { carried?: Record<string, unknown> } = {};
let returned = false;

/** Whether Back or Forward led to this address. */
export const isReturn = () => returned;

/** What `carry` was last given under this name in this tab. */
export const carried = (name: string) => seen.carried?.[name];

/** Keep something through a reload, in the tab's history: it is in no link and no store, and it goes with the tab. */
export function carry(name: string, value: unknown): void {
  seen = { carried: { ...seen.carried, [name]: value } };
  history.replaceState(seen, "");
}

/** Read the fragment, now and whenever it changes. */
export function followFragment(): void {
  function read() {
    returned = history.state !== null;
    history.replaceState(seen, "");
    params.value = fragment();
  }
  seen = { carried: (history.state as typeof seen | null)?.carried };
  read();
  addEventListener("hashchange", read);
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
