/** A Chess.com account, month by month, newest first. */
import { Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import { currentMonth, fetchMonth, fetchOnce, isClosed, listMonths } from "./chesscom";
import { Source, type Context, type Shortfall } from "./source";

/** After this many months fail in a row the site is taken to be down, and the rest are left for Retry. */
const FAILURES_IN_A_ROW = 3;

/** Games can still be added to this many of the newest months. */
const OPEN_MONTHS = 2;

/** By month: why it is missing, or null when the download was cancelled first. */
type Missing = Map<string, Failure | null>;

const monthName = (month: string) =>
  new Date(`${month.replace("/", "-")}-15`).toLocaleDateString("en-GB", { month: "long", year: "numeric" });

function describe(missing: Missing): Shortfall {
  const failed = [...missing].filter(([, failure]) => failure);
  const cancelled = missing.size - failed.length;
  const causes = [...new Set(failed.map(([, failure]) => failure?.message))].join(" ");
  const gaps = [
    failed.length && `Missing: ${failed.map(([month]) => monthName(month)).join(", ")}. ${causes}`,
    cancelled && `Cancelled with ${cancelled} older ${cancelled === 1 ? "month" : "months"} still to download.`,
  ];
  return {
    text: `${gaps.filter(Boolean).join(" ")} The rest is analysed.`,
    failure: failed[0]?.[1] ?? null,
    retry: [...missing.values()].some((failure) => failure?.code !== "gone") ? "Retry" : null,
  };
}

export class ChessComSource extends Source<{ complete: boolean }> {
  private months: string[] = [];
  private missing: Missing = new Map();

  constructor(private readonly name: string) {
    super(`chesscom:${name}`);
  }

  async load(context: Context): Promise<void> {
    if (!this.missing.size) this.months = await this.findMonths(context);
    const stale = (month: string) => !this.held.peek().get(`${this.key}/${month}`)?.cursor.complete;
    await this.loadMonths(this.missing.size ? [...this.missing.keys()] : this.months.filter(stale), context);
    if (this.missing.size) this.shortfall.value = describe(this.missing);
  }

  async refresh(signal: AbortSignal): Promise<void> {
    const month = currentMonth();
    await this.add(month, await fetchOnce(this.name, `/games/${month}`, signal), signal);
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

  /** Each month goes to the worker as it arrives. The next download does not wait for that, nor for Python to boot. */
  private async loadMonths(wanted: string[], context: Context): Promise<void> {
    const { name } = this;
    const missing: Missing = new Map();
    const added: Promise<unknown>[] = [];
    let failures: Failure[] = [];
    for (const [index, month] of wanted.entries()) {
      this.step.value = { label: `Downloaded ${index} of ${wanted.length} months`, share: index / wanted.length };
      const miss = (error: unknown) => missing.set(month, error instanceof Failure ? error : null);
      try {
        if (failures.length >= FAILURES_IN_A_ROW) throw failures.at(-1)!;
        added.push(this.add(month, await fetchMonth(name, month, this.request(context)), context.alive).catch(miss));
        failures = [];
      } catch (error) {
        miss(error);
        if (error instanceof Failure && error.code !== "gone") failures.push(error);
      }
      context.alive.throwIfAborted();
    }
    this.step.value = null;
    await Promise.all(added);
    for (const month of missing.keys()) {
      await python.call("games.miss_month", { name, month }, { signal: context.alive });
    }
    this.missing = missing;
  }

  private async add(month: string, data: Uint8Array, signal: AbortSignal): Promise<void> {
    const games = await python.call("games.add_month", { name: this.name, month }, { data, signal });
    this.hold(`${this.key}/${month}`, games, { complete: this.months.indexOf(month) >= OPEN_MONTHS });
  }
}
