/** A Lichess account: a slow stream, newest first, that can be stopped and picked up at any line. */
import { Failure } from "../../lib/failure";
import { withRetries, type Retries } from "../../lib/net/retry";
import { python } from "../../lib/python/client";
import { countGames, restMs, streamGames, type Line } from "./lichess";
import { lacking, missingFrom, type Cursor, type Hole } from "./lichessCursor";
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

/** A return visit spends no more than ten seconds' worth of games on what the player has not asked for. */
const UNASKED = 200;

/** A profile's count and its export often differ a little. Past this share, the download is taken to have failed. */
const SLACK = 0.01;

const UNDER_WAY = ["created", "started"];
const LINES_IN_A_CALL = 200;

/** The stream pauses while so many characters are waiting for the worker. */
const BACKLOG = 10_000_000;

export class LichessSource extends Source<Cursor> {
  override readonly slow = true;
  private readonly batch = `${this.key}/all`;
  private cursor: Cursor = { newest: 0, holes: [] };
  private underWay = new Set<string>();
  private received = 0;
  private pace: Pace = { from: 0, at: 0 };
  private unsent: string[] = [];
  private backlog = 0;
  private added: Promise<void> = Promise.resolve();
  /** It was this visit that first saw the games run out, so it cannot also confirm that. */
  private foundEnd = false;

  constructor(readonly name: string) {
    super(`lichess:${name}`);
  }

  async load(context: Context): Promise<void> {
    this.resume();
    const { cursor } = this;
    // Someone who stopped a long download is not made to sit through the rest on coming back.
    const resumes = context.retrying || !cursor.stopped || (!!cursor.listed && this.lacking <= UNASKED);
    const wanted = cursor.holes.filter(({ since }) => since > 0 || resumes);
    const [absentBefore, returning] = [cursor.before ? (cursor.absent ?? 0) : 0, this.received > 0];
    const hadEnded = returning && cursor.holes.every(({ since }) => since);
    let checked = false;
    try {
      this.step.value = { label: "Looking for your games…" };
      cursor.listed = await this.persist(() => countGames(this.name, context.signal), context.signal, FIRST_RETRIES);
      this.pace = { from: this.received, at: Date.now() };
      await this.fill(this.openNewest(), context);
      checked = true;
      for (const hole of wanted) await this.fill(hole, context);
      if (hadEnded) await this.askForOlder(context);
      if (!cursor.holes.length) await this.lookBack(context);
    } catch (error) {
      if (!context.signal.aborted || !this.received) throw error;
    } finally {
      this.step.value = null;
      if (resumes) cursor.stopped = context.signal.aborted || undefined;
      await this.settle();
      this.missing = missingFrom(cursor, this.received, checked || (!returning && this.received > 0));
    }
    if (!this.received) throw new Failure("no_games", `“${this.name}” has not played any games on Lichess yet.`);
    const { absent = 0, listed = 0 } = cursor;
    if (Object.values(this.missing).some(Boolean)) this.shortfall.value = { failure: null, retry: "Get the rest" };
    else if (absent > Math.min(absentBefore, listed * SLACK)) {
      this.missing = { absent }; // a small miscount is said once
      this.shortfall.value = { failure: null, retry: null };
    }
  }

  /** It also picks up a check that broke off. */
  async refresh(signal: AbortSignal): Promise<void> {
    this.resume();
    if (!this.cursor.newest) return; // "newest" would be the whole history
    this.openNewest();
    try {
      for (const hole of this.cursor.holes.filter(({ since }) => since)) {
        for (let before = -1; before < this.received;) {
          before = this.received;
          await streamGames(this.name, hole, signal, (lines) => this.take(lines, hole, signal));
        }
        this.close(hole);
      }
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
    [this.unsent, this.backlog] = [[], 0];
    this.underWay.clear();
  }

  private openNewest(): Hole {
    const hole = { since: this.cursor.newest && this.cursor.newest + 1, seen: [] };
    this.cursor.holes.unshift(hole);
    return hole;
  }

  private close(hole: Hole): void {
    this.cursor.holes = this.cursor.holes.filter((other) => other !== hole);
    if (!hole.since) this.cursor.before = hole;
  }

  /** Wait until the worker has every line, then note what is left. The next visit opens its own newest hole. */
  private async settle(): Promise<void> {
    const added = this.added;
    this.added = Promise.resolve();
    await added;
    this.cursor.holes = this.cursor.holes.filter(({ until }) => until);
    const { absent, listed } = this.cursor;
    if (absent && listed) this.cursor.absent = Math.max(0, Math.min(absent, listed - this.received));
    if (this.games.peek()) this.hold(this.batch, this.games.peek(), structuredClone(this.cursor));
  }

  /** A stream has no end marker, so unless every game is in, it has ended only when asking again brings nothing. */
  private async fill(hole: Hole, { signal, alive }: Context): Promise<void> {
    const onLines = (lines: Line[]) => {
      const taken = this.take(lines, hole, alive);
      this.showProgress();
      return taken;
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

  /** Lichess has sent what it calls the oldest game. If the count disagrees, that is believed only on a later visit. */
  private expectTheEnd(): void {
    const { cursor } = this;
    if (cursor.holes.length > 1) return;
    if (cursor.short === undefined) {
      [cursor.short, this.foundEnd] = [this.lacking, true];
    } else if (!this.foundEnd) {
      [cursor.absent, cursor.short] = [(cursor.absent ?? 0) + Math.min(cursor.short, this.lacking), 0];
    }
    if (cursor.short > (cursor.listed ?? 0) * SLACK)
      throw new Failure("stopped_short", "Lichess is not sending all your games.");
  }

  /** While the games run out before the count does, each visit spends one request on the time before the oldest. */
  private async askForOlder(context: Context): Promise<void> {
    const { cursor } = this;
    if ((cursor.listed ?? 0) <= this.received || (cursor.before && !cursor.short && !cursor.absent)) return;
    if (!cursor.before) {
      // Earlier releases kept no such place, and took a small shortfall for Lichess's miscount at once.
      const oldest = await python.call("games.oldest_on_lichess", { name: this.name }, { signal: context.alive });
      if (!oldest) return;
      [cursor.before, cursor.short, cursor.absent] = [{ since: 0, ...oldest }, cursor.absent ?? 0, 0];
    }
    const hole = structuredClone(cursor.before);
    cursor.holes.push(hole);
    try {
      await this.fill(hole, context);
    } finally {
      if (hole.until === cursor.before.until) this.close(hole); // a failure here has cost no games
    }
  }

  /**
   * Lichess files a game by its start, so one that finished late lies among those that are held. Read those again, newest
   * first, until the count is reached: a little further on each visit, and to the end when the player asks.
   */
  private async lookBack({ signal, alive, retrying }: Context): Promise<void> {
    const { cursor } = this;
    const sought = () => this.lacking - (cursor.short ?? 0);
    const earlier = cursor.lookedBack && cursor.lookedBack.lacking >= sought() ? cursor.lookedBack.span : undefined;
    const span: Hole = earlier ?? { since: 0, seen: [], max: LOOK_BACK };
    for (let inVain = 0; sought() > 0 && (retrying || inVain < UNASKED);) {
      this.step.value = { label: "Looking for missing games…" };
      const [{ until }, before] = [span, this.received];
      const onLines = (lines: Line[]) => this.take(lines, span, alive, true);
      await this.persist(() => streamGames(this.name, span, signal, onLines), signal).finally(async () => {
        await this.added;
        this.received = this.games.peek();
        cursor.lookedBack = { span, lacking: sought() };
      });
      if (this.received === before) inVain += LOOK_BACK;
      if (span.until !== until) continue;
      if ((until ?? Infinity) > (cursor.before?.until ?? 0)) return; // an empty reply, short of the oldest game
      cursor.absent = (cursor.absent ?? 0) + sought();
    }
    if (sought() <= 0) delete cursor.lookedBack;
  }

  private persist<T>(request: () => Promise<T>, signal: AbortSignal, retries = RETRIES): Promise<T> {
    const onWait = (reason: string | null) => {
      this.waiting.value = reason;
      if (reason === null) this.pace = { from: this.received, at: Date.now() };
    };
    return withRetries(request, retries, { signal, onWait, restMs, progress: () => this.received });
  }

  private async take(lines: Line[], hole: Hole, alive: AbortSignal, again = false): Promise<void> {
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
      if (!hole.since && !again) this.cursor.short = this.cursor.absent = undefined; // the history goes further back
      this.cursor.newest = Math.max(this.cursor.newest, createdAt);
    }
    this.unsent = this.unsent.concat(fresh.map(({ text }) => text));
    this.added = this.added.then(() => this.send(alive, again));
    this.added.catch(() => undefined); // `settle` reports it
    this.backlog += fresh.reduce((sum, { text }) => sum + text.length, 0);
    if (this.backlog > BACKLOG) await this.added;
  }

  /** Lines that come while the worker is busy go together, so it never falls behind the stream. */
  private async send(signal: AbortSignal, again: boolean): Promise<void> {
    while (this.unsent.length) {
      const lines = this.unsent.splice(0, LINES_IN_A_CALL);
      const data = new TextEncoder().encode(lines.join("\n"));
      const games = await python.call("games.add_lichess", { name: this.name, again }, { data, signal });
      this.backlog -= lines.reduce((sum, { length }) => sum + length, 0);
      this.hold(this.batch, games, this.settled);
    }
  }

  private showProgress(): void {
    this.step.value = streamStep(this.received, this.cursor.listed, this.pace);
  }
}
