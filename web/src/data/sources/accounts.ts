/** Whose games the page is about, as the URL says and as people type it. */
import { computed, signal } from "@preact/signals";
import { Failure } from "../../lib/failure";
import type { Site } from "../../lib/net/queue";
import { params } from "../../lib/route";

export interface Account {
  site: Site;
  name: string;
}

const PROFILE_URLS: Record<Site, RegExp> = {
  chesscom:
    /^(?:https?:\/\/)?(?:\w+\.)?chess\.com\/(?:[^?#]*\/)?(?:member|player|archive|stats\/\w+(?:\/\w+)?)\/([^/?#]+)/i,
  lichess: /^(?:https?:\/\/)?(?:\w+\.)?lichess\.org\/(?:@|%40)\/([^/?#]+)/i,
};

const SITES = Object.keys(PROFILE_URLS) as Site[];

/** The site that a pasted profile address belongs to. */
export const siteOf = (input: string) => SITES.find((site) => PROFILE_URLS[site].test(input.replace(/\s/g, "")));

/** Read a name in any case, with spaces or an @, or a pasted profile address, which overrules `chosen`. */
export function parseAccount(input: string, chosen: Site = "chesscom"): Account {
  const text = input.replace(/\s/g, "");
  const site = siteOf(text) ?? chosen;
  const name = (PROFILE_URLS[site].exec(text)?.[1] ?? text).replace(/^@/, "").toLowerCase();
  if (!name) throw new Failure("bad_name", "Type your username first.");
  if (!/^[\w-]{1,50}$/.test(name)) {
    throw new Failure(
      "bad_name",
      "A username has only letters, digits, - and _. You can also paste your profile’s address.",
    );
  }
  return { site, name };
}

/** The accounts named in the URL, as written there. */
export const accounts = computed<Account[]>(() =>
  SITES.flatMap((site) => params.value.getAll(site).map((name) => ({ site, name }))),
);

export const isSample = computed(() => params.value.has("sample"));

/** The id that stands for the files that were opened. */
export const fileSet = computed(() => params.value.get("files")?.replaceAll("/", ""));

/** What is in the form now. */
export const typed = signal<Account>({ site: "chesscom", name: "" });

export const typedAccount = computed(() => {
  try {
    return parseAccount(typed.value.name, typed.value.site);
  } catch {
    return null;
  }
});
