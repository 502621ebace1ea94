/** A Lichess account: a slow stream, newest first, that can be stopped and picked up at any line. */
import { Failure } from "../../lib/failure";
import { withRetries, type Retries } from "../../lib/net/retry";
import { python } from "../../lib/python/client";
import { countGames, restMs, streamGames, type Line } from "./lichess";
import { excuse, lacking, missingFrom, type Cursor, type Hole } from "./lichessCursor";
import { streamStep, type Pace } from "./lichessProgress";
import { Source, type Context } from "./source";

/** A 429 also brings its own minute. */
const RETRIES: Retries = {
  rate_limited: [0, 0],
  no_answer: [0, 0],
  stopped_short: [2],
  cut_off: [1, 3, 10],
  unreachable: [1, 3],
  server: [1, 3],
  not_data: [1],
  timeout: [1],
};

/** Before Lichess has answered once, a content blocker is likely, and nobody should wait minutes to hear of it. */
const FIRST_RETRIES: Retries = { ...RETRIES, no_answer: [] };

/** A look back for missing games goes this far with each request: five seconds' worth. */
const LOOK_BACK = 100;
const UNDER_WAY = ["created", "started"];
const LINES_IN_A_CALL = 200;

export class LichessSource extends Source<Cursor> {
  override readonly slow = true;
  private readonly batch = `${this.key}/all`;
  private cursor: Cursor = { newest: 0, holes: [] };
  private underWay = new Set<string>();
  private received = 0;
  private pace: Pace = { from: 0, at: 0 };
  private unsent: string[] = [];
  private added: Promise<void> = Promise.resolve();

  constructor(readonly name: string) {
    super(`lichess:${name}`);
  }

  async load(context: Context): Promise<void> {
    this.resume();
    // Someone who stopped a long download is not made to sit through the rest on coming back.
    const wanted = this.cursor.holes.filter(({ since }) => since > 0 || context.retrying);
    const [before, returning] = [lacking(this.cursor, this.received), this.received > 0];
    let checked = false;
    try {
      this.step.value = { label: "Looking for your games…" };
      const listed = await this.persist(() => countGames(this.name, context.signal), context.signal, FIRST_RETRIES);
      const firstCount = this.cursor.listed === undefined;
      this.cursor.listed = listed;
      this.pace = { from: this.received, at: Date.now() };
      await this.fill(this.openNewest(), context);
      checked = true;
      for (const hole of wanted) await this.fill(hole, context);
      if (!this.cursor.holes.length && this.lacking > (context.retrying ? 0 : before)) await this.lookBack(context);
      if (firstCount) excuse(this.cursor, this.received);
    } catch (error) {
      if (!context.signal.aborted || !this.received) throw error;
    } finally {
      this.step.value = null;
      await this.settle();
      this.missing = missingFrom(this.cursor, this.received, checked || (!returning && this.received > 0));
    }
    if (!this.received) throw new Failure("no_games", `“${this.name}” has not played any games on Lichess yet.`);
    if (Object.values(this.missing).some(Boolean)) this.shortfall.value = { failure: null, retry: "Get the rest" };
  }

  async refresh(signal: AbortSignal): Promise<void> {
    this.resume();
    if (!this.cursor.newest) return; // "newest" would be the whole history
    const hole = this.openNewest();
    try {
      await streamGames(this.name, hole, signal, (lines) => this.take(lines, hole, signal));
      this.close(hole);
    } finally {
      await this.settle();
    }
  }

  /** The cursor as of the last time that the worker had every line. */
  private get settled(): Cursor {
    return this.held.peek().get(this.batch)?.cursor ?? { newest: 0, holes: [] };
  }

  private get lacking(): number {
    return lacking(this.cursor, this.received);
  }

  /** Start from what the worker holds. */
  private resume(): void {
    this.cursor = structuredClone(this.settled);
    this.received = this.games.peek();
    this.unsent = [];
    this.underWay.clear();
  }

  private openNewest(): Hole {
    const hole = { since: this.cursor.newest && this.cursor.newest + 1, seen: [] };
    this.cursor.holes.unshift(hole);
    return hole;
  }

  private close(hole: Hole): void {
    this.cursor.holes = this.cursor.holes.filter((other) => other !== hole);
  }

  /** Wait until the worker has every line, then note what is left. The next visit opens its own newest hole. */
  private async settle(): Promise<void> {
    const added = this.added;
    this.added = Promise.resolve();
    await added;
    this.cursor.holes = this.cursor.holes.filter(({ until }) => until);
    if (this.games.peek()) this.hold(this.batch, this.games.peek(), structuredClone(this.cursor));
  }

  /** A stream has no end marker, so unless every game is in, it has ended only when asking again brings nothing. */
  private async fill(hole: Hole, { signal, alive }: Context): Promise<void> {
    const onLines = (lines: Line[]) => {
      this.take(lines, hole, alive);
      this.showProgress();
    };
    const bringsMore = async () => {
      const before = this.received;
      this.showProgress();
      await streamGames(this.name, hole, signal, onLines);
      if (this.received > before) return this.received !== this.cursor.listed;
      if (!hole.since) this.expectTheEnd();
      return false;
    };
    while (await this.persist(bringsMore, signal));
    this.close(hole);
  }

  /** Lichess has sent what it calls the oldest game. The profile's count says whether to believe it. */
  private expectTheEnd(): void {
    if (this.cursor.holes.length > 1) return;
    excuse(this.cursor, this.received);
    if (this.lacking) throw new Failure("stopped_short", "Lichess is not sending all your games.");
  }

  /**
   * Lichess files a game by its start, so one that finished late lies among those that are held. Read those again, newest
   * first, until the count is reached: a little way unasked, and to the end when the player asks.
   */
  private async lookBack({ signal, alive, retrying }: Context): Promise<void> {
    const span: Hole = { since: 0, seen: [], max: LOOK_BACK };
    this.step.value = { label: "Looking for missing games…" };
    do {
      const { until } = span;
      const onLines = (lines: Line[]) => this.take(lines, span, alive, true);
      await this.persist(() => streamGames(this.name, span, signal, onLines), signal).finally(async () => {
        await this.added;
        this.received = this.games.peek();
      });
      if (span.until === until) return excuse(this.cursor, this.received);
    } while (retrying && this.lacking);
  }

  private persist<T>(request: () => Promise<T>, signal: AbortSignal, retries = RETRIES): Promise<T> {
    const onWait = (reason: string | null) => {
      this.waiting.value = reason;
      if (reason === null) this.pace = { from: this.received, at: Date.now() };
    };
    return withRetries(request, retries, { signal, onWait, restMs, progress: () => this.received });
  }

  private take(lines: Line[], hole: Hole, alive: AbortSignal, again = false): void {
    // A game under way is neither held nor expected, so the count calls for it once it has ended.
    for (const { id = "", status = "" } of lines) {
      if (!UNDER_WAY.includes(status) || this.underWay.has(id)) continue;
      this.underWay.add(id);
      if (this.cursor.listed) this.cursor.listed--;
    }
    const fresh = lines.filter(
      ({ id = "", createdAt = 0 }) =>
        !hole.seen.includes(id) && !this.underWay.has(id) && createdAt < (hole.until ?? Infinity),
    );
    for (const { id, createdAt } of fresh) {
      if (!id || !createdAt) continue;
      this.received++;
      hole.seen = createdAt + 1 === hole.until ? [...hole.seen, id] : [id];
      hole.until = createdAt + 1;
      this.cursor.newest = Math.max(this.cursor.newest, createdAt);
    }
    this.unsent = this.unsent.concat(fresh.map(({ text }) => text));
    this.added = this.added.then(() => this.send(alive, again));
    this.added.catch(() => undefined); // `settle` reports it
  }

  /** Lines that come while the worker is busy go together, so it never falls behind the stream. */
  private async send(signal: AbortSignal, again: boolean): Promise<void> {
    while (this.unsent.length) {
      const data = new TextEncoder().encode(this.unsent.splice(0, LINES_IN_A_CALL).join("\n"));
      const games = await python.call("games.add_lichess", { name: this.name, again }, { data, signal });
      this.hold(this.batch, games, this.settled);
    }
  }

  private showProgress(): void {
    this.step.value = streamStep(this.received, this.cursor.listed, this.pace);
  }
}
