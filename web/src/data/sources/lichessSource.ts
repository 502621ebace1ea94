/** A Lichess account: a slow stream, newest first, that can be stopped and picked up at any line. */
import { Failure } from "../../lib/failure";
import { withRetries, type Retries } from "../../lib/net/retry";
import { python } from "../../lib/python/client";
import { countGames, restMs, streamGames, type Line, type Span } from "./lichess";
import { Source, type Context } from "./source";

/** A stretch that is still to be fetched. It overlaps what is held by one millisecond, whose games are `seen`. */
interface Hole extends Span {
  seen: string[];
}

interface Cursor {
  newest: number;
  holes: Hole[];
}

/** A 429 also brings its own minute. */
const RETRIES: Retries = {
  rate_limited: [0, 0],
  cut_off: [1, 3, 10],
  unreachable: [1, 3],
  server: [1, 3],
  not_data: [1],
  timeout: [1],
};

const USUAL_GAMES_PER_S = 20;
const LINES_IN_A_CALL = 200;

function timeLeft(seconds: number): string {
  if (seconds < 45) return "under 1 min left";
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? `about ${minutes} min left` : `about ${Math.round(minutes / 60)} hours left`;
}

export class LichessSource extends Source<Cursor> {
  override readonly slow = true;
  private readonly batch = `${this.key}/all`;
  private cursor: Cursor = { newest: 0, holes: [] };
  private total: number | undefined;
  private received = 0;
  private pace = { from: 0, at: 0 };
  private unsent: string[] = [];
  private added: Promise<void> = Promise.resolve();

  constructor(readonly name: string) {
    super(`lichess:${name}`);
  }

  async load(context: Context): Promise<void> {
    this.resume();
    // Someone who stopped a long download is not made to sit through the rest on coming back.
    const wanted = this.cursor.holes.filter(({ since }) => since > 0 || context.retrying);
    try {
      this.step.value = { label: "Looking for your games…" };
      this.total = await this.persist(() => countGames(this.name, context.signal), context.signal);
      this.pace = { from: this.received, at: Date.now() };
      for (const hole of [this.openNewest(), ...wanted]) await this.fill(hole, context);
    } catch (error) {
      if (!context.signal.aborted || !this.received) throw error;
    } finally {
      this.step.value = null;
      await this.settle();
    }
    if (!this.received) throw new Failure("no_games", `“${this.name}” has not played any games on Lichess yet.`);
    if (this.cursor.holes.length) {
      const share = `${this.received.toLocaleString("en")}${this.total ? ` of ${this.total.toLocaleString("en")}` : ""}`;
      this.shortfall.value = {
        text: `Stopped at your newest ${share} Lichess games.`,
        failure: null,
        retry: "Get the rest",
      };
    }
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

  /** Start from what the worker holds. */
  private resume(): void {
    this.cursor = structuredClone(this.settled);
    this.received = this.games.peek();
    this.unsent = [];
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
      return this.received > before && this.received !== this.total;
    };
    while (await this.persist(bringsMore, signal));
    this.close(hole);
  }

  private persist<T>(request: () => Promise<T>, signal: AbortSignal): Promise<T> {
    const onWait = (reason: string | null) => {
      this.waiting.value = reason;
      if (reason === null) this.pace = { from: this.received, at: Date.now() };
    };
    return withRetries(request, RETRIES, { signal, onWait, restMs, progress: () => this.received });
  }

  private take(lines: Line[], hole: Hole, alive: AbortSignal): void {
    const fresh = lines.filter(
      ({ id = "", createdAt = 0 }) => !hole.seen.includes(id) && createdAt < (hole.until ?? Infinity),
    );
    for (const { id, createdAt } of fresh) {
      if (!id || !createdAt) continue;
      this.received++;
      hole.seen = createdAt + 1 === hole.until ? [...hole.seen, id] : [id];
      hole.until = createdAt + 1;
      this.cursor.newest = Math.max(this.cursor.newest, createdAt);
    }
    this.unsent = this.unsent.concat(fresh.map(({ text }) => text));
    this.added = this.added.then(() => this.send(alive));
    this.added.catch(() => undefined); // `settle` reports it
  }

  /** Lines that come while the worker is busy go together, so it never falls behind the stream. */
  private async send(signal: AbortSignal): Promise<void> {
    while (this.unsent.length) {
      const data = new TextEncoder().encode(this.unsent.splice(0, LINES_IN_A_CALL).join("\n"));
      const games = await python.call("games.add_lichess", { name: this.name }, { data, signal });
      this.hold(this.batch, games, this.settled);
    }
  }

  private showProgress(): void {
    const { total, received, pace } = this;
    if (!total) return void (this.step.value = { label: "Downloading from Lichess" });
    const elapsedS = (Date.now() - pace.at) / 1000;
    const perS = elapsedS > 3 && received > pace.from ? (received - pace.from) / elapsedS : USUAL_GAMES_PER_S;
    const label = `Downloading from Lichess: ${timeLeft((total - received) / perS)}`;
    this.step.value = { label, share: Math.min(1, received / total) };
  }
}
