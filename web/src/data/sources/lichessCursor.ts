/** What a Lichess account's stored cursor says about the games that are not held. */
import type { Missing } from "../../lib/python/contract";
import type { Span } from "./lichess";

/** A stretch that is still to be fetched. It overlaps what is held by one millisecond, whose games are `seen`. */
export interface Hole extends Span {
  seen: string[];
}

/** Only `newest` and `holes` were kept by every release. */
export interface Cursor {
  newest: number;
  holes: Hole[];
  /** The player ended the download before the oldest games. */
  stopped?: boolean;
  /** How many games the profile last counted. */
  listed?: number;
  /** The time before the oldest game, once Lichess has sent nothing for it. */
  before?: Hole;
  /** How many games were lacking then, until a later visit has asked again. */
  short?: number;
  /** How many of the listed games Lichess has failed to send on two visits. */
  absent?: number;
  /** How far the held games have been read again, in search of how many. */
  lookedBack?: { span: Hole; lacking: number };
}

/** How many more games there should be. */
export const lacking = ({ listed = 0, absent = 0 }: Cursor, held: number) => Math.max(0, listed - absent - held);

/** `checked` is whether this visit has fetched everything new. */
export function missingFrom(cursor: Cursor, held: number, checked: boolean): Missing {
  const listed = lacking(cursor, held) ? cursor.listed : undefined;
  const older = cursor.holes.some(({ since }) => !since);
  const between = cursor.holes.some(({ since }) => since);
  return { listed, older, unchecked: !checked || (between && (older || !listed)) };
}
