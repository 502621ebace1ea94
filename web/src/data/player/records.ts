/** A player's records as the database has them. */
import { computed, signal } from "@preact/signals";
import { onPage, player, players, read, transact } from "./database";
import { playersAmong, playerWith, readPlayers } from "./identity";
import type { Kind, PlayerRecord } from "./kinds";
import { ownedBy, recordKey, type Stores } from "./schema";

const PAGE = 100;

export const getRecords = async ({ kept }: Stores, kind: Kind, playerId: string) =>
  (await kept.getAll(ownedBy(kind, playerId))) as PlayerRecord[];

export const putRecord = async ({ kept }: Stores, kind: Kind, playerId: string, record: PlayerRecord) =>
  kept.put(record, recordKey(kind, playerId, record.id));

/** The stored records of whoever on the page is remembered. Rejects if they could not be read. */
export async function readRecords(kind: Kind): Promise<unknown[]> {
  const sources = onPage.peek();
  if (!sources.length) return [];
  const found = await read(async (stores) => {
    const owners = playersAmong(await readPlayers(stores), sources);
    return Promise.all(owners.map(({ id }) => getRecords(stores, kind, id)));
  });
  return found?.flat() ?? [];
}

/** The same a few at a time, for a kind so large that reading it at once would hold up the page. */
export async function* pagesOfRecords(kind: Kind): AsyncGenerator<PlayerRecord[]> {
  const sources = onPage.peek();
  const owners = sources.length ? await read(async (stores) => playersAmong(await readPlayers(stores), sources)) : [];
  for (const { id } of owners ?? []) {
    let range = ownedBy(kind, id);
    for (;;) {
      const [keys = [], records] =
        (await read(({ kept }) => Promise.all([kept.getAllKeys(range, PAGE), kept.getAll(range, PAGE)]))) ?? [];
      if (records?.length) yield records as PlayerRecord[];
      if (keys.length < PAGE) break;
      range = IDBKeyRange.bound(keys.at(-1), range.upper, true, true);
    }
  }
}

/**
 * Add or replace records by id if the player is remembered, past the journal: for what is too large for it and has
 * another copy. Rejects if it could not.
 */
export async function storeRecords(kind: Kind, records: PlayerRecord[]): Promise<void> {
  if (!player.peek()) return;
  const sources = onPage.peek();
  await transact(async (stores) => {
    const owner = playerWith(await readPlayers(stores), sources);
    if (owner) await Promise.all(records.map((record) => putRecord(stores, kind, owner.id, record)));
  });
  await copies.get(kind)?.refresh();
}

/** Changes whenever other records could be the page's. */
export const whose = computed(() =>
  JSON.stringify([onPage.value, playersAmong(players.value, onPage.value).map(({ id, sources }) => [id, sources])]),
);

/** One kind's stored records, in memory. */
class Copy {
  private readonly last = signal<{ whose: string; records: unknown[] } | null>(null);
  /** Null until they have been read: a failed read is not an empty one. */
  readonly records = computed(() => (this.last.value?.whose === whose.value ? this.last.value.records : null));
  readonly failed = signal(false);

  constructor(private readonly kind: Kind) {}

  async refresh(): Promise<void> {
    const asked = whose.peek();
    const records = await readRecords(this.kind).catch(() => null);
    if (whose.peek() !== asked) return;
    this.failed.value = !records;
    const next = records && { whose: asked, records };
    if (next && JSON.stringify(next) !== JSON.stringify(this.last.peek())) this.last.value = next;
  }
}

const copies = new Map<Kind, Copy>();

/** It is read on first use, and is current from then on. */
export function copyOf(kind: Kind): Copy {
  if (!copies.has(kind)) {
    copies.set(kind, new Copy(kind));
    queueMicrotask(() => void copies.get(kind)!.refresh());
  }
  return copies.get(kind)!;
}

export const refreshCopies = () => Promise.all([...copies.values()].map((copy) => copy.refresh()));
