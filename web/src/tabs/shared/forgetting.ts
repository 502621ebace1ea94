/** The questions that come before anything stored is deleted. */
import { signal } from "@preact/signals";
import { forgetRound } from "../../data/practice/tab";
import { parseAccount } from "../../data/sources/accounts";
import { remove, removeFile } from "../../data/sources/navigate";
import {
  asParam,
  forget,
  overlap,
  player,
  players,
  playerWith,
  removeGames,
  sourceOf,
  unstoredFiles,
  type Player,
} from "../../data/player";
import { SITE_NAMES, type Site } from "../../lib/net/queue";
import { ask } from "../../lib/ui/ask";

/** The search in which its player was forgotten. */
export const forgottenIn = signal<number | null>(null);

/** "ann on Lichess and files". */
export function describe(sources: string[]): string {
  const labels = sources.map(asParam).map(([kind, name]) => {
    return kind === "files" ? "files" : `${name} on ${SITE_NAMES[kind as Site]}`;
  });
  return new Intl.ListFormat("en-GB").format(labels);
}

/** Files have no name of their own, so they go by the day that they were opened, which is their id. */
export function nameOf({ sources, settings }: Player): string {
  const [kind, id] = asParam(sources[0]!);
  if (sources.length > 1 || kind !== "files") return describe(sources);
  const opened = new Date(parseInt(id, 36)).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return settings.player ? `${settings.player.join(", ")} in files` : `files of ${opened}`;
}

const WITH_THEM = "with the engine’s findings in them and your practice answers from them";

/** An earlier release could store two players with the same source. */
const sharesGames = (one: Player) =>
  players.peek().some(({ id, sources }) => id !== one.id && overlap(sources, one.sources));

export const askToForget = (one: Player, then?: () => void) =>
  ask({
    title: `Forget ${nameOf(one)}?`,
    text: `This deletes their games, findings, practice, limit and commitment from this browser.${sharesGames(one) ? " Games that another remembered player has too stay." : ""}`,
    yes: "Yes, forget",
    act: () =>
      forget(one)
        .then(() => forgetRound(one.sources))
        .then(then),
  });

/** Take a source or a name off the page. A remembered player's source takes its games with it, so that is asked. */
export function askToRemove(key: string, value: string): void {
  const owner = player.peek();
  if (!owner || key === "player") return remove(key, value);
  if (owner.sources.length === 1) return askToForget(owner, () => remove(key, value));
  const account = key === "files" ? null : parseAccount(value, key as Site);
  const source = account ? `${account.site}:${account.name}` : `files:${value}`;
  ask({
    title: `Remove ${describe([source])}?`,
    text: `This deletes those games from this browser, ${WITH_THEM}. The rest stays.`,
    yes: "Yes, remove",
    act: () => removeGames(source).then(() => remove(key, value)),
  });
}

export function askToRemoveFile(key: string, name: string): void {
  const isStored = playerWith(players.peek(), [sourceOf(key)]) && !unstoredFiles.peek().includes(key);
  if (!isStored) return void removeFile(key);
  ask({
    title: `Remove ${name}?`,
    text: `This deletes its games from this browser, ${WITH_THEM}.`,
    yes: "Yes, remove",
    act: () => removeFile(key),
  });
}
