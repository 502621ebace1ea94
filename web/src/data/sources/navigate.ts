/** The changes to a search that the player can ask for. Each is a change of URL. */
import { computed } from "@preact/signals";
import type { Site } from "../../lib/net/queue";
import { params, setParams, to, type Changes } from "../../lib/route";
import { SEARCH_PARAMS } from "../params";
import { followPlayer, player, players, playerWith, removeGames, sourceParams, type Player } from "../player";
import { accounts, fileSet, isSample, parseAccount, type Account } from "./accounts";
import { chosenFiles, FileSource, fileSummary } from "./fileSource";
import { extend, restart, search, searchId, sources } from "./search";

/** Tonight's limit and entries belong to one player. */
const PERSONAL_PARAMS = ["limit", "promise", "from", "entered"];

const without = (keys: string[]): Changes => Object.fromEntries(keys.map((key) => [key, null]));

/** Whether there is a real player on the page to add games to. */
export const canAdd = computed(() => !isSample.value && ["loading", "loaded"].includes(search.value.status));

function change(changes: Changes, ifUnchanged: () => void): void {
  const before = searchId.peek();
  setParams({ account: null, ...to("summary"), ...changes });
  if (searchId.peek() === before) ifUnchanged();
}

/** All of a remembered player's sources, with their own settings and nobody else's. */
const addressOf = (one: Player): Changes => ({
  ...without([...params.peek().keys()]),
  ...sourceParams(one),
  ...one.settings,
});

export const openPlayer = (one: Player) => change(addressOf(one), restart);

/** A visit with no address of its own opens where the last remembered player left off. */
export async function reopen(): Promise<void> {
  await followPlayer();
  const [last] = players.peek();
  if (last && !String(params.peek())) setParams(addressOf(last), { replace: true });
}

/** Go to a search. One account of a remembered player stands for them all. Asking for what is shown runs it afresh. */
export function go(named: Record<string, string>): void {
  const [keys, shown] = [Object.entries(named).map((pair) => pair.join(":")), player.peek()];
  const known = (shown && playerWith([shown], keys)) ?? playerWith(players.peek(), keys);
  if (known) return openPlayer(known);
  const samePlayer = Object.entries(named).every(([key, value]) => params.peek().getAll(key).includes(value));
  const personal = samePlayer ? [] : [...PERSONAL_PARAMS, ...Object.keys(shown?.settings ?? {})];
  change({ ...without([...SEARCH_PARAMS, ...personal]), ...named }, restart);
}

/** With no name given, the files' own choice of player must outlast whatever is added. */
export const filePlayers = () =>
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

/** Look for an account's name on the other site instead. */
export function switchSite({ site, name }: Account, other: Site): void {
  const rest = params
    .peek()
    .getAll(site)
    .filter((named) => parseAccount(named, site).name !== name);
  change({ [site]: rest, [other]: [...new Set([...params.peek().getAll(other), name])] }, extend);
}

/** Take one file out of the search, and out of the database if it is stored. */
export async function removeFile(key: string): Promise<void> {
  const source = sources.peek().find((source) => source instanceof FileSource);
  const id = fileSet.peek();
  if (!source || !id) return;
  const [othersLeft] = await Promise.all([source.remove(key), players.peek().length && removeGames(key)]);
  if (!sources.peek().includes(source)) return;
  if (othersLeft) extend();
  else remove("files", id);
}

/** Add files to the player on the page, or else start with them. */
export function openFiles(files: File[]): void {
  if (!files.length) return;
  const adding = canAdd.peek();
  const id = (adding && fileSet.peek()) || Date.now().toString(36);
  chosenFiles.set(id, [...(chosenFiles.get(id) ?? []), ...files]);
  if (adding) change({ files: id, player: filePlayers() }, extend);
  else go({ files: id });
}
