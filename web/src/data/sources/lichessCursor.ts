/** What a Lichess account's stored cursor says about the games that are not held. */
import type { Missing } from "../../lib/python/contract";
import type { Span } from "./lichess";

/** A stretch that is still to be fetched. It overlaps what is held by one millisecond, whose games are `seen`. */
export interface Hole extends Span {
  seen: string[];
}

export interface Cursor {
  newest: number;
  holes: Hole[];
  /** How many games the profile last counted. The first release did not keep it. */
  listed?: number;
  /** How many of those Lichess is known not to send. */
  absent?: number;
}

/** A profile's count and its export need not agree exactly. */
const SLACK = 0.01;

/** How many more games there should be. */
export const lacking = ({ listed = 0, absent = 0 }: Cursor, held: number) => Math.max(0, listed - absent - held);

/** Once Lichess has nothing more to send, a small shortfall is taken as its own miscount. */
export function excuse(cursor: Cursor, held: number): void {
  const { listed = 0 } = cursor;
  if (lacking(cursor, held) && listed - held <= listed * SLACK) cursor.absent = listed - held;
}

/** `checked` is whether this visit has fetched everything new. */
export function missingFrom(cursor: Cursor, held: number, checked: boolean): Missing {
  const listed = lacking(cursor, held) ? cursor.listed : undefined;
  const older = cursor.holes.some(({ since }) => !since);
  const between = cursor.holes.some(({ since }) => since);
  return { listed, older, unchecked: !checked || (between && (older || !listed)) };
}
