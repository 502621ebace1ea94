/**
 * What the player has done that the database does not have: all of it if they are not remembered, and otherwise what is
 * on its way or was refused. It rides in the tab's history, so it survives a reload and goes with the tab.
 */
import { computed, signal } from "@preact/signals";
import { importCode } from "../../lib/net/host";
import { carried, carry, params } from "../../lib/route";
import { onPage, player, players, update } from "./database";
import { overlap, playerWith, putPlayer, readPlayers } from "./identity";
import type { Kind, PlayerRecord } from "./kinds";
import { explain, storeProblem } from "./problem";
import { copyOf, putRecord, refreshCopies } from "./records";
import type { Stores } from "./schema";
import { applyEdit, rulesOf, type Edit } from "./settings";

/** `sources` were on the page at the time. It shows on any page that shares one of them. */
export type Change = { sources: string[] } & ({ edit: Edit } | { kind: Kind; record: PlayerRecord });

const written = signal<Change[] | null>(null);
const journal = computed(() => written.value ?? (carried("journal") as Change[] | undefined) ?? []);

const isSample = computed(() => params.value.has("sample"));

/** The sources on the page. The sample player has a name here, though nothing of theirs is ever stored. */
export const who = computed(() => (isSample.value ? ["sample"] : onPage.value));

const unstored = computed(() => journal.value.filter(({ sources }) => overlap(sources, who.value)));

export const unstoredEdits = () => unstored.value.flatMap((change) => ("edit" in change ? change.edit : []));

/** Whether the last write failed. */
export const refused = signal(false);

function rewrite(changes: Change[]): void {
  written.value = changes;
  carry("journal", changes);
}

export function drop(isGone: (change: Change) => boolean): void {
  if (journal.peek().some(isGone)) rewrite(journal.peek().filter((change) => !isGone(change)));
}

/** It takes the place of an earlier edit of the same value. */
export function addEdit(edit: Edit): void {
  if (!who.peek().length) return;
  const same = unstored.peek().filter((change) => "edit" in change && change.edit.setting === edit.setting);
  // One that may be on its way to the database has to stay, because this one starts from it.
  const replaced = rulesOf(edit.setting).isList || player.peek() ? [] : same;
  const before = replaced[0] && "edit" in replaced[0] ? replaced[0].edit.before : edit.before;
  const rest = journal.peek().filter((change) => !replaced.includes(change));
  rewrite([...rest, { sources: who.peek(), edit: { ...edit, before } }]);
}

/** Add or replace records by id. It never rejects. */
export function addRecords(kind: Kind, records: PlayerRecord[]): Promise<void> {
  const ids = new Set(records.map(({ id }) => id));
  const replaced = unstored.peek().filter((one) => "kind" in one && one.kind === kind && ids.has(one.record.id));
  const rest = journal.peek().filter((change) => !replaced.includes(change));
  rewrite([...rest, ...records.map((record) => ({ sources: who.peek(), kind, record }))]);
  return flush();
}

/** The page's records of one kind, stored or not, as signals. Both faults are tried again by `flush`. */
export function recordsOf(kind: Kind) {
  const own = computed(() => unstored.value.flatMap((one) => ("kind" in one && one.kind === kind ? one.record : [])));
  return {
    /** Null until the database has been read. */
    all: computed((): unknown[] | null => {
      const stored = copyOf(kind).records.value as PlayerRecord[] | null;
      return stored && [...new Map([...stored, ...own.value].map((record) => [record.id, record])).values()];
    }),
    fault: computed(() => {
      if (copyOf(kind).failed.value) return "read";
      return refused.value && player.value && own.value.length ? "write" : null;
    }),
  };
}

async function write(stores: Stores, sources: string[], changes: Change[]): Promise<boolean> {
  const owner = playerWith(await readPlayers(stores), sources);
  if (!owner) return false;
  let { settings } = owner;
  for (const change of changes) {
    if ("edit" in change) settings = applyEdit(settings, change.edit);
    else await putRecord(stores, change.kind, owner.id, change.record);
  }
  await putPlayer(stores, { ...owner, settings });
  return true;
}

/** A record that was made while another source was on the page may be of that source's games. It then stays with it. */
async function setAsideStrays(sources: string[], changes: Change[]): Promise<Change[]> {
  const others = (change: Change) => change.sources.filter((key) => !sources.includes(key));
  const doubtful = changes.flatMap((change) => ("kind" in change && others(change).length ? change : []));
  if (!doubtful.length) return changes;
  const { storedBatches, notFrom } = await importCode(() => import("./origins"));
  const strays: Change[] = await notFrom(await storedBatches(sources), doubtful);
  rewrite(journal.peek().map((change) => (strays.includes(change) ? { ...change, sources: others(change) } : change)));
  return changes.filter((change) => !strays.includes(change));
}

async function writeAll(): Promise<void> {
  const done: Change[] = [];
  try {
    for (const { id, sources } of players.peek()) {
      const isTheirs = (change: Change) =>
        id === player.peek()?.id
          ? overlap(change.sources, sources)
          : playerWith(players.peek(), change.sources)?.id === id;
      const due = await setAsideStrays(sources, journal.peek().filter(isTheirs));
      if (due.length && (await update((stores) => write(stores, sources, due)))) done.push(...due);
    }
    if (refused.peek()) storeProblem.value = "";
    refused.value = false;
  } catch (error) {
    refused.value = true;
    storeProblem.value = explain(error, "This browser would not store your last change. It lasts as long as this tab.");
  }
  await refreshCopies(); // first, so that no record is out of sight in between
  drop((change) => done.includes(change));
}

let last = Promise.resolve();

/** Store what remembered players have done, and take in what other tabs have stored. It never rejects. */
export const flush = () => (last = last.then(writeAll));
