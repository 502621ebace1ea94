/** Where a board's variations are kept: with the player's records for a game of theirs, and otherwise in the tab. */
import * as v from "valibot";
import { addRecords, recordsOf, who } from "../../../data/player";
import { carried, carry } from "../../../lib/route";

const VERSION = 1;
const BOARDS_IN_A_TAB = 50;

/** Each variation is the ply at which it leaves the main line, and its moves from there in UCI. */
const Stored = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  lines: v.array(v.tuple([v.pipe(v.number(), v.integer(), v.minValue(0)), v.string()])),
});

export type StoredLines = v.InferOutput<typeof Stored>["lines"];

const { all, fault } = recordsOf("variations");

export const storeFault = fault;

const inTab = () => (carried("variations") ?? []) as unknown[];
const hasId = (id: string) => (record: unknown) => (record as { id?: unknown }).id === id;

/** A record that is damaged, or from a later release, is neither read nor written over. */
function isWithPlayer(id: string, game?: string): boolean {
  const record = all.value?.find(hasId(id));
  return !!game && who.value.length > 0 && (!record || v.is(Stored, record));
}

/** Null until the database has been read. An effect that calls this runs again when they change. */
export function readLines(id: string, game?: string): StoredLines | null {
  const records = game && isWithPlayer(id, game) ? all.value : inTab();
  const record = records?.find(hasId(id));
  return records && (v.is(Stored, record) ? record.lines : []);
}

export function writeLines(id: string, game: string | undefined, lines: StoredLines): void {
  const record = { version: VERSION, id, game, lines };
  if (game && isWithPlayer(id, game)) void addRecords("variations", [record]);
  else carry("variations", [record, ...inTab().filter((other) => !hasId(id)(other))].slice(0, BOARDS_IN_A_TAB));
}

const cursors = () => (carried("cursors") ?? []) as { id: string; moves: string[] }[];

/** The moves to the position at which this board was left, if it is among the tab's last few. */
export const readCursor = (id: string) => cursors().find(hasId(id))?.moves;

export const writeCursor = (id: string, moves: string[]) =>
  carry("cursors", [{ id, moves }, ...cursors().filter((other) => other.id !== id)].slice(0, BOARDS_IN_A_TAB));
