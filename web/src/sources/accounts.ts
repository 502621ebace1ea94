/** Whose games the page is about, as the URL says and as people type it. */
import { computed } from "@preact/signals";
import { Failure } from "../failure";
import type { Site } from "../net/queue";
import { params } from "../route";

export interface Account {
  site: Site;
  name: string;
}

const PROFILE_URL =
  /^(?:https?:\/\/)?(?:\w+\.)?chess\.com\/(?:[^?#]*\/)?(?:member|player|archive|stats\/\w+(?:\/\w+)?)\/([^/?#]+)/i;

/** Read a name in any case, with spaces or an @, or a pasted profile address. */
export function parseAccount(typed: string, site: Site = "chesscom"): Account {
  const text = typed.replace(/\s/g, "");
  const name = (PROFILE_URL.exec(text)?.[1] ?? text).replace(/^@/, "").toLowerCase();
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
  params.value.getAll("chesscom").map((name) => ({ site: "chesscom", name })),
);

export const isSample = computed(() => params.value.has("sample"));
