/** The questions that come before anything remembered is deleted. */
import { remove, removeFile } from "../../data/sources/navigate";
import { batchesOf } from "../../data/store/batches";
import { forgetPlayer, forgetSource } from "../../data/store/membership";
import { asParam } from "../../data/store/players";
import { sourceOf, type Player } from "../../data/store/schema";
import { players } from "../../data/store/store";
import { SITE_NAMES, type Site } from "../../lib/net/queue";
import { ask } from "../../lib/ui/ask";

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

export const askToForget = (player: Player, then?: () => void) =>
  ask({
    title: `Forget ${nameOf(player)}?`,
    text: "This deletes their games, practice, limit and commitment from this browser.",
    yes: "Yes, forget",
    act: () => forgetPlayer(player).then(then),
  });

export function askToRemove(player: Player, source: string, [key, value]: [string, string]): void {
  if (player.sources.length === 1) return askToForget(player, () => remove(key, value));
  ask({
    title: `Remove ${describe([source])}?`,
    text: "This deletes those games from this browser. The rest stay remembered.",
    yes: "Yes, remove",
    act: () => forgetSource(player, source).then(() => remove(key, value)),
  });
}

export const askToRemoveFile = (key: string, name: string) =>
  ask({
    title: `Remove ${name}?`,
    text: "This deletes its games from this browser.",
    yes: "Yes, remove",
    async act() {
      const source = sourceOf(key);
      await removeFile(key);
      if ((await batchesOf(source)).length) return;
      for (const owner of players.peek()) if (owner.sources.includes(source)) await forgetSource(owner, source);
    },
  });
