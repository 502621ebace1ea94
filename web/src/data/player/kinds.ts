/** The kinds of record that a player owns. Storing, merging, backing up and deleting all follow this table. */

/** A record is any JSON object with an id of its own within its kind. It also carries its `version`. */
export interface PlayerRecord {
  id: string;
  /** The game that it came from. It is deleted with that game. */
  game?: string;
}

/** A game's id, or a FEN and a move that several games may share. With neither, it is the player's alone. */
export interface Origin {
  game?: string;
  position?: string;
}

interface Rules {
  /** Little is lost with it, so no backup holds it, and it is dropped when the player's sources change. */
  isCache?: boolean;
  /** Where it came from, if that is not its `game`. */
  origin?: (record: PlayerRecord) => Origin;
}

const [POSITION, REVIEW] = ["look:", /^review:/];

const RULES = {
  finding: {
    origin: ({ id }) =>
      id.startsWith(POSITION) ? { position: id.slice(POSITION.length) } : { game: id.replace(REVIEW, "") },
  },
  answer: { origin: ({ id, game }) => (game === "repeat" ? { position: id.slice(id.indexOf("#") + 1) } : { game }) },
  added: {},
  variations: {},
  review: { isCache: true },
  summary: { isCache: true },
  visit: { isCache: true },
} satisfies Record<string, Rules>;

export type Kind = keyof typeof RULES;

const rulesOf = (kind: Kind): Rules => RULES[kind];

export const KINDS = Object.keys(RULES) as Kind[];

export const isCache = (kind: Kind) => !!rulesOf(kind).isCache;

/** The kinds that would be lost for good, or cost a scan. */
export const LASTING = KINDS.filter((kind) => !isCache(kind));

export const originOf = (kind: Kind, record: PlayerRecord): Origin =>
  rulesOf(kind).origin?.(record) ?? { game: record.game };
