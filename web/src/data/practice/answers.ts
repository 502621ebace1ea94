/** The player's answers. Each is stored once and never changed, so two tabs and a backup can only add to each other. */
import { computed } from "@preact/signals";
import * as v from "valibot";
import type { Answered } from "../../lib/python/contract";
import { addRecords, recordsOf } from "../player";

const VERSION = 1;
const LAST_INSTANT = Date.UTC(3000, 0);

/** One that is damaged, or from a later release, is left unread. */
const Stored = v.object({
  version: v.literal(VERSION),
  key: v.pipe(v.string(), v.regex(/^(better|check|safe|win):/)),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_INSTANT)),
  grade: v.picklist(["right", "helped", "missed"]),
  fen: v.string(),
  played: v.pipe(v.string(), v.regex(/^([a-h][1-8]){2}[qrbn]?$/)),
});

const idOf = ({ at, key }: Answered) => `${at} ${key}`;
const gameOf = ({ key }: Answered) => key.slice(key.indexOf(":") + 1, key.lastIndexOf("#"));

const { all, fault } = recordsOf("answer");

/** What the database would not do. Both are tried again with the next answer. */
export const storeFault = fault;

/** Null until the database has been read. */
export const answers = computed((): Answered[] | null => all.value?.filter((one) => v.is(Stored, one)) ?? null);

export function addAnswer(answer: Answered): void {
  const record = { version: VERSION, id: idOf(answer), game: gameOf(answer), ...answer };
  void addRecords("answer", [record]);
}
