/** The changes to a search that the player can ask for. Each is a change of URL. */
import { computed } from "@preact/signals";
import { params, setParams, type Changes } from "../../lib/route";
import { accounts, fileSet, isSample, SEARCH_PARAMS, type Account } from "./accounts";
import { chosenFiles, fileSummary } from "./fileSource";
import { extend, restart, search, searchId } from "./search";

/** Tonight's limit belongs to one player. */
const PERSONAL_PARAMS = ["limit", "promise", "from"];

const without = (keys: string[]): Changes => Object.fromEntries(keys.map((key) => [key, null]));

/** Whether there is a real player on the page to add games to. */
export const canAdd = computed(() => !isSample.value && ["loading", "loaded"].includes(search.value.status));

function change(changes: Changes, ifUnchanged: () => void): void {
  const before = searchId.peek();
  setParams({ account: null, tab: null, ...changes });
  if (searchId.peek() === before) ifUnchanged();
}

/** Go to a search. Asking for the one already shown runs it afresh. */
export function go(named: Record<string, string>): void {
  const samePlayer = Object.entries(named).every(([key, value]) => params.peek().getAll(key).includes(value));
  change({ ...without(SEARCH_PARAMS), ...without(samePlayer ? [] : PERSONAL_PARAMS), ...named }, restart);
}

/** With no name given, the files' own choice of player must outlast the first name that is added. */
const filePlayers = () =>
  accounts.peek().length ? params.peek().getAll("player") : (fileSummary.peek()?.players ?? []);

export function addAccount({ site, name }: Account): void {
  change({ [site]: [...new Set([...params.peek().getAll(site), name])], player: filePlayers() }, extend);
}

export const addName = (name: string) => change({ player: [...filePlayers(), name] }, extend);

export function remove(key: string, value: string): void {
  const rest = params
    .peek()
    .getAll(key)
    .filter((other) => other !== value);
  change({ [key]: rest, ...(key === "files" && { player: null }) }, extend);
}

/** Add files to the player on the page, or else start with them. */
export function openFiles(files: File[]): void {
  if (!files.length) return;
  const adding = canAdd.peek();
  const id = (adding && fileSet.peek()) || Date.now().toString(36);
  chosenFiles.set(id, [...(chosenFiles.get(id) ?? []), ...files]);
  if (adding) change({ files: id }, extend);
  else go({ files: id });
}
