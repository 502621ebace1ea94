/** One place that a person's games come from: an account, or a set of files. */
import { computed, signal } from "@preact/signals";
import type { Failure } from "../../lib/failure";
import type { Missing } from "../../lib/python/contract";

export interface Context {
  /** Also aborts on Cancel, which keeps what has arrived. */
  signal: AbortSignal;
  /** Aborts only when the search is dropped. */
  alive: AbortSignal;
  /** The player has asked for whatever is missing. */
  retrying: boolean;
}

export interface Step {
  label: string;
  /** 0 to 1, where it is known. */
  share?: number;
}

/** Why a source did not bring everything. */
export interface Shortfall {
  /** Null when nothing failed, as when the player stopped it. */
  failure: Failure | null;
  /** The label of the button that fetches it, if one can. */
  retry: string | null;
  /** Where the button means going on without it, this comes first. */
  giveUp?: () => void;
}

export abstract class Source<Cursor = unknown> {
  /** The batches that the worker holds, by key, each with a note that tells a later visit what to fetch. */
  readonly held = signal<ReadonlyMap<string, { games: number; cursor: Cursor }>>(new Map());
  readonly games = computed(() => [...this.held.value.values()].reduce((sum, { games }) => sum + games, 0));
  readonly step = signal<Step | null>(null);
  readonly waiting = signal<string | null>(null);
  readonly notice = signal<string | null>(null);
  readonly shortfall = signal<Shortfall | null>(null);
  /** When it last brought everything new. */
  readonly checkedMs = signal<number | null>(null);

  /** What it lacks, as far as it knows. The library puts that into words. */
  missing: Missing = { unchecked: true };

  /** Slow enough that a report on part of it is worth showing. */
  readonly slow: boolean = false;

  /** Its batches' keys begin with `key` and a slash. */
  constructor(readonly key: string) {}

  hold(key: string, games: number, cursor: Cursor): void {
    this.held.value = new Map(this.held.peek()).set(key, { games, cursor });
  }

  /** Bring whatever is not held yet. Sets `missing`, and sets `shortfall` or throws if some of it does not come. */
  abstract load(context: Context): Promise<void>;

  /** Bring the newest games, with no retry. */
  abstract refresh(signal: AbortSignal): Promise<void>;

  /** How much a refresh downloads, before compression, when there is nothing new. */
  refreshBytes = () => 0;
}
