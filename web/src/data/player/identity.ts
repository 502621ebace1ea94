/** Who a player is: a set of sources. */
import { under, type Player, type Settings, type Stores } from "./schema";

/** The most recently seen first. One that a newer release wrote is left unread. */
export async function readPlayers({ kept }: Stores): Promise<Player[]> {
  const all = (await kept.getAll(under("player"))) as Player[];
  return all.filter(({ version }) => version === 1).sort((a, b) => b.seen - a.seen);
}

export const putPlayer = ({ kept }: Stores, player: Player) => kept.put(player, `player/${player.id}`);

export const newPlayer = (sources: string[], settings: Settings = {}, seen = Date.now()): Player => ({
  version: 1,
  id: crypto.getRandomValues(new Uint32Array(2)).join(""),
  sources,
  settings,
  seen,
});

/** Whether two sets of sources are the same person's. */
export const overlap = (a: string[], b: string[]) => a.some((key) => b.includes(key));

/** The player who has all these sources. An earlier release could store several: the one with the fewest others. */
export const playerWith = (players: Player[], sources: string[]): Player | undefined =>
  players
    .filter((player) => sources.length && sources.every((key) => player.sources.includes(key)))
    .sort((a, b) => a.sources.length - b.sources.length)[0];

/** The player who has all these sources, or else the players who have any. */
export function playersAmong(players: Player[], sources: string[]): Player[] {
  const whole = playerWith(players, sources);
  return whole ? [whole] : players.filter((player) => overlap(player.sources, sources));
}

/** A source's key as a parameter of the page's address. */
export const asParam = (key: string) => key.split(/:(.*)/s, 2) as [name: string, value: string];

/** The parameters that name all of a player's sources. */
export function sourceParams({ sources }: Player): Settings {
  const named: Settings = {};
  for (const [name, value] of sources.map(asParam)) (named[name] ??= []).push(value);
  return named;
}
