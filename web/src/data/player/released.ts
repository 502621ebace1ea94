/** Turning what version 0.1.0 stored into players. It had one last search, and everyone's games and reviews together. */
import { asParam, newPlayer, playersAmong, playerWith, putPlayer, readPlayers } from "./identity";
import { gameIds } from "./parts";
import { atomically, recordKey, sourceOf, under } from "./schema";
import type { Database, Player, Settings, Stores } from "./schema";

type Tonight = Partial<Record<"limit" | "promise" | "from", string>>;

const unique = (values: string[]) => [...new Set(values)];

/** The last search is one player. Any other source becomes a player of its own, so that something leads to it. */
async function listPlayers(stores: Stores): Promise<Player[]> {
  const players = await readPlayers(stores);
  const stored = unique((await stores.batches.getAllKeys()).map(sourceOf));
  const search = new URLSearchParams((await stores.kept.get("last-search")) as string | undefined);
  const named = ["chesscom", "lichess", "files"].flatMap((kind) =>
    // An address may have a name in any case, with an @ or as a profile's address.
    search.getAll(kind).flatMap((text) => {
      const words =
        kind === "files"
          ? [text]
          : text
              .toLowerCase()
              .replace(/\s/g, "")
              .split(/[/?#@]|%40/);
      const keys = words.map((word) => `${kind}:${word}`);
      return keys.find((key) => stored.includes(key)) ?? (/^[\w-]+$/.test(text) ? keys : []);
    }),
  );
  if (named.length && !playerWith(players, named)) {
    players.unshift(newPlayer(unique(named), search.has("player") ? { player: search.getAll("player") } : {}));
  }
  for (const source of stored) if (!playerWith(players, [source])) players.push(newPlayer([source], {}, 0));
  return players;
}

/** A limit was stored under the accounts in the report, which for files are the names in them. The closest match wins. */
async function assignLimits({ kept }: Stores, players: Player[]): Promise<void> {
  const values = (await kept.getAll(under("tonight"))) as Tonight[];
  const entries = (await kept.getAllKeys(under("tonight"))).map((key, index) => ({
    accounts: key.slice("tonight/".length).toLowerCase().split(","),
    ...values[index],
  }));
  for (const player of players) {
    const hasFiles = player.sources.some((key) => asParam(key)[0] === "files");
    const shared = (accounts: string[]) => accounts.filter((key) => player.sources.includes(key)).length;
    const closeness = (accounts: string[]) => 2 * shared(accounts) - accounts.length;
    const own = entries
      .filter(({ accounts }) => shared(accounts) || (hasFiles && !playersAmong(players, accounts).length))
      .sort((a, b) => closeness(b.accounts) - closeness(a.accounts));
    for (const { limit, promise, from = "" } of own) {
      const found: Settings = {
        ...(limit && { limit: [limit] }),
        ...(promise && { promise: [promise], from: [from] }),
      };
      player.settings = { ...found, ...player.settings };
    }
  }
}

/** A review goes to whoever has its game, or else to the last player. */
async function assignReviews({ kept }: Stores, players: Player[], games: Map<string, Set<string>>): Promise<void> {
  for (const [id, review] of Object.entries((await kept.get("reviews")) ?? {})) {
    const owners = players.filter(({ sources }) => sources.some((key) => games.get(key)?.has(id)));
    for (const owner of owners.length ? owners : players.slice(0, 1)) {
      const key = recordKey("finding", owner.id, id);
      if (!(await kept.count(key))) await kept.put(review, key);
    }
  }
}

/** All or nothing, and safe to repeat: a 0.1.0 page that is still open may write its keys again. */
export async function migrate(database: Database): Promise<void> {
  const games = new Map<string, Set<string>>();
  if (await database.count("kept", "reviews")) {
    for (const source of unique((await database.getAllKeys("batches")).map(sourceOf))) {
      games.set(source, await gameIds(await database.getAll("batches", under(source))));
    }
  }
  await atomically(database, async (stores) => {
    const players = await listPlayers(stores);
    await assignLimits(stores, players);
    await assignReviews(stores, players, games);
    for (const player of players) await putPlayer(stores, player);
    for (const key of ["last-search", "reviews", under("tonight")]) await stores.kept.delete(key);
  });
}
