/** A remembered player's filters, zone, hours and rating. They are stored when the player sets them, never by a link. */
import { computed, effect, untracked } from "@preact/signals";
import { amendParams, edited, params } from "../../lib/route";
import { FILTER_PARAMS } from "../report/options";
import { explain, storeProblem } from "../sources/remembered";
import { putPlayer } from "../store/players";
import type { Player, Settings } from "../store/schema";
import { player, update } from "../store/store";

/** These are true of the player whichever games are shown, so they fill in an address that does not state them. */
const STANDING = ["tz", "hours", "rating", "focus", "experience", "tactics", "openings", "endgames"];

export const SETTINGS = [...FILTER_PARAMS, ...STANDING, "player"];

/** These parameters as the page has them. One that is absent is an empty list. */
export const inLink = (names: string[]): Settings =>
  Object.fromEntries(names.map((name) => [name, params.peek().getAll(name)]));

export const stated = (settings: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([, values]) => values.length));

type Changes = Settings | ((stored: Settings) => Settings);

/** Change some settings and leave the rest as they are stored. Either function sees those. It never rejects. */
export function keepSettings({ id }: Player, changes: Changes, allowed?: (stored: Settings) => boolean) {
  storeProblem.value = "";
  return update(async (stores, players) => {
    const old = players.find((other) => other.id === id);
    if (!old || allowed?.(old.settings) === false) return;
    const changed = typeof changes === "function" ? changes(old.settings) : changes;
    await putPlayer(stores, { ...old, settings: stated({ ...old.settings, ...changed }) });
  }).catch((error: unknown) => void (storeProblem.value = explain(error)));
}

export function followSettings(): void {
  let isPast = true; // a subscriber is first told of an edit that is already past
  edited.subscribe((changes) => {
    const names = Object.keys(changes);
    const own = names.filter((name) => SETTINGS.includes(name));
    const moved = names.some((name) => ["chesscom", "lichess", "files"].includes(name));
    if (player.value && own.length && !moved && !isPast) void keepSettings(player.value, inLink(own));
    isPast = false;
  });
  const id = computed(() => player.value?.id);
  effect(() => {
    if (!id.value) return;
    untracked(() => {
      const missing = Object.entries(player.value!.settings).filter(
        ([name]) => STANDING.includes(name) && !params.value.has(name),
      );
      amendParams({ ...Object.fromEntries(missing), done: null }); // their ticks are in the store, and go with it
    });
  });
}
