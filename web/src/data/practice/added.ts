/** Positions that the player has added to their practice. Like an answer, each is stored once and never changed. */
import { computed } from "@preact/signals";
import * as v from "valibot";
import { addRecords, recordsOf } from "../player";

const VERSION = 1;

/** One that is damaged, or from a later release, is left unread. */
const Stored = v.object({ version: v.literal(VERSION), id: v.pipe(v.string(), v.regex(/#\d+$/)), at: v.number() });

const { all } = recordsOf("added");

/** Their ids, oldest first. */
export const added = computed(() =>
  (all.value ?? [])
    .filter((one) => v.is(Stored, one))
    .sort((first, second) => first.at - second.at)
    .map(({ id }) => id),
);

const idOf = (game: string, ply: number) => `${game}#${ply}`;

export const isAdded = (game: string, ply: number) => added.value.includes(idOf(game, ply));

export function addToPractice(game: string, ply: number): void {
  const record = { version: VERSION, id: idOf(game, ply), game, at: Date.now() };
  if (!isAdded(game, ply)) void addRecords("added", [record]);
}
