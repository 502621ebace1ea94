/** A Chess.com account, month by month, newest first. */
import { Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import { fetchMonth, fetchMonthOnce, isClosed, listMonths, monthsBetween } from "./chesscom";
import { Source, type Context } from "./source";

/** After this many months fail in a row the site is taken to be down, and the rest are left for Retry. */
const FAILURES_IN_A_ROW = 3;

/** Games can still be added to this many of the newest months. */
const OPEN_MONTHS = 2;

/** A game may be listed this long after it ended, and so after its month has turned. */
const LAG_MS = 3 * 3_600_000;

/** Downloads pause while so much is waiting for the worker. */
const BACKLOG_BYTES = 50_000_000;

/** By month: why it is missing, or null when the download was cancelled first. */
type Failures = Map<string, Failure | null>;

interface Cursor {
  /** No more games can be added to this month. */
  complete: boolean;
  /** The account's months that could not be fetched. The newest month with games carries the list. */
  missing?: string[];
}

export class ChessComSource extends Source<Cursor> {
  private months: string[] = [];
  private failed: string[] = [];
  /** The length of each month as the worker has it. A new game makes it longer. */
  private sizes = new Map<string, number>();

  constructor(private readonly name: string) {
    super(`chesscom:${name}`);
  }

  async load(context: Context): Promise<void> {
    const stale = (month: string) => !this.cursorOf(month)?.complete;
    if (!this.failed.length) {
      const remembered = [...this.held.peek().values()].flatMap(({ cursor }) => cursor.missing ?? []);
      this.missing = { unchecked: true, months: [...new Set(remembered)].filter(stale) };
      this.months = await this.findMonths(context);
    }
    const failures = await this.loadMonths(this.failed.length ? this.failed : this.months.filter(stale), context);
    this.noteMissing([...failures.keys()]);
    const causes = [...failures.values()];
    const mendable = causes.filter((failure) => failure?.code !== "gone");
    const failure = mendable.find(Boolean) ?? causes.find(Boolean) ?? null;
    if (causes.length) this.shortfall.value = { failure, retry: mendable.length ? "Retry" : null };
  }

  async refresh(signal: AbortSignal): Promise<void> {
    for (const month of this.openMonths()) {
      const data = await fetchMonthOnce(this.name, month, signal);
      if (data.length !== this.sizes.get(month)) await this.add(month, data, signal);
    }
  }

  override refreshBytes = () => this.openMonths().reduce((sum, month) => sum + (this.sizes.get(month) ?? 0), 0);

  /** The months that may have gained a game since the site last answered. */
  private openMonths = () =>
    monthsBetween(Math.min(this.checkedMs.peek() ?? Infinity, Date.now()) - LAG_MS, Date.now());

  private cursorOf = (month: string) => this.held.peek().get(`${this.key}/${month}`)?.cursor;

  private noteMissing(months: string[]): void {
    this.failed = months;
    this.missing = { months };
    const withGames = [...this.held.peek()].filter(([, { games }]) => games).sort(([a], [b]) => b.localeCompare(a));
    for (const [index, [key, { games, cursor }]] of withGames.entries()) {
      const missing = !index && months.length ? months : undefined;
      if (missing || cursor.missing) this.hold(key, games, { ...cursor, missing });
    }
  }

  private request = ({ signal }: Context) => ({
    signal,
    onWait: (reason: string | null) => (this.waiting.value = reason),
  });

  private async findMonths(context: Context): Promise<string[]> {
    const { name } = this;
    this.step.value = { label: "Looking for your games…" };
    const closed = await isClosed(name, this.request(context));
    const months = await listMonths(name, this.request(context)).catch((error: unknown) => {
      if (closed && !context.signal.aborted) return [];
      throw error;
    });
    if (closed && !months.length)
      throw new Failure("closed", `The account “${name}” is closed, and its games are not available.`);
    if (!months.length) throw new Failure("no_games", `“${name}” has not played any games on Chess.com yet.`);
    if (closed) this.notice.value = `The account “${name}” is closed. These are its past games.`;
    return months;
  }

  /** Each month goes to the worker as it arrives. The next download need not wait for that, nor for Python to boot. */
  private async loadMonths(wanted: string[], context: Context): Promise<Failures> {
    const { name } = this;
    const missing: Failures = new Map();
    const added: Promise<unknown>[] = [];
    let failures: Failure[] = [];
    let backlog = 0;
    for (const [index, month] of wanted.entries()) {
      this.step.value = { label: `Downloaded ${index} of ${wanted.length} months`, share: index / wanted.length };
      const miss = (error: unknown) => missing.set(month, error instanceof Failure ? error : null);
      try {
        if (failures.length >= FAILURES_IN_A_ROW) throw failures.at(-1)!;
        const full = [...missing.values()].find((failure) => failure?.code === "too_much");
        if (full) throw full;
        const data = await fetchMonth(name, month, this.request(context));
        const size = data.length;
        backlog += size;
        const adding = this.add(month, data, context.alive).catch(miss);
        added.push(adding.then(() => (backlog -= size)));
        if (backlog > BACKLOG_BYTES) await Promise.all(added);
        failures = [];
      } catch (error) {
        miss(error);
        if (error instanceof Failure && error.code !== "gone") failures.push(error);
      }
      context.alive.throwIfAborted();
    }
    this.step.value = null;
    await Promise.all(added);
    return missing;
  }

  private async add(month: string, data: Uint8Array, signal: AbortSignal): Promise<void> {
    const size = data.length;
    const games = await python.call("games.add_month", { name: this.name, month }, { data, signal });
    this.sizes.set(month, size);
    this.hold(`${this.key}/${month}`, games, {
      ...this.cursorOf(month),
      complete: this.months.indexOf(month) >= OPEN_MONTHS,
    });
  }
}
