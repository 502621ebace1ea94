/** A board's tree of moves and its place in it. `AnalysisBoard.tsx` describes the interface. */
import { batch, computed, effect, signal } from "@preact/signals";
import { asFailure, Failure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { AnnotatedMove, MoveVerdict, Score } from "../../../lib/python/contract";
import { isReturn } from "../../../lib/route";
import { soundMove } from "./sound";
import { readCursor, readLines, writeCursor, writeLines, type StoredLines } from "./stored";
import * as tree from "./tree";
import type { MoveNode, NodeKind } from "./tree";

export type Colour = "white" | "black";

export interface BoardOptions {
  /** A FEN. By default, the usual position. */
  start?: string;
  /** What is known of its moves may change at any time. Other moves, like another `start` or `id`, make a new board. */
  mainLine?: readonly AnnotatedMove[];
  /** Of the starting position. */
  startScore?: Score | null;
  /** Each side's clock before its first move. */
  startClockS?: number | null;
  /** The side at the bottom until the player flips the board. By default, the one that moves first. */
  bottom?: Colour;
  /** The variations are kept under this, for as long as the tab. Without it they are not kept. */
  id?: string;
  /** The id of the player's game that this is. The variations are then the player's, stored if they are remembered. */
  game?: string;
  /** It opens after this many half-moves of the main line, and goes there when this changes. */
  ply?: number;
  /** Hides all that could give an answer away: scores, the engine, later moves and any better move. */
  concealed?: boolean;
  /** False gives the position's score, and no verdict on the move that led to it. */
  judges?: boolean;
  /** For the PGN: its tags, and the comment before its first move. */
  tags?: Record<string, string>;
  comment?: string;
  /** The player has made a move by hand. `moves` end with it. */
  onMove?: (moves: string[]) => void;
  /** The final verdict on that move, if they are still there. The main line's own is judged only while `concealed`. */
  onVerdict?: (verdict: MoveVerdict, moves: string[]) => void;
}

export interface LineOptions {
  /** The moves from the start that come before the line, or how many of the main line's. By default, those on the board. */
  after?: readonly string[] | number;
  /** The board stops after this many of the line's moves. By default, all. */
  show?: number;
}

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const CURSOR_MS = 400; // Safari refuses a page that writes its history too often

export class BoardState {
  readonly options;
  readonly start;
  /** Null until the library has read the main line. */
  readonly node = signal<MoveNode | null>(null);
  /** Why there is no board. */
  readonly failure = signal<Failure | null>(null);
  /** Why the last move was not made. */
  readonly refusal = signal<Failure | null>(null);
  /** The move that the player has just made by hand, for as long as the board stays there. */
  readonly tried = signal<MoveNode | null>(null);
  /** Changes whenever the tree does. */
  readonly edits = signal(0);
  private readonly isFlipped = signal(false);

  readonly position = computed(() => this.node.value?.position ?? null);
  /** From the start to the position on the board, in UCI. */
  readonly moves = computed(() => (this.node.value ? tree.movesTo(this.node.value) : []));
  readonly isOnMainLine = computed(() => (this.node.value?.kind ?? "main") === "main");
  /** How far along the main line the board is, or was when it left it. */
  readonly ply = computed(() => (this.node.value ? tree.branchOf(this.node.value).ply : 0));
  readonly bottom = computed((): Colour => {
    const first = this.options.value.bottom ?? (this.node.value ? this.root.position.turn : "white");
    return this.isFlipped.value === (first === "white") ? "black" : "white";
  });

  /** The main line's nodes by ply, from the root. */
  private main: MoveNode[] = [];
  private readonly closing = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();
  /** The variations as they were last read or written. */
  private stored: string | undefined;
  protected listeners: Pick<BoardOptions, "onMove" | "onVerdict">;

  constructor(options: BoardOptions) {
    this.options = signal(options);
    this.listeners = options;
    this.start = options.start || START;
  }

  get root(): MoveNode {
    return this.main[0]!;
  }

  /** Gives the function that closes it. */
  open(): () => void {
    const { id, game } = this.options.peek();
    this.queue = this.load().catch((error: unknown) => {
      if (!this.closing.signal.aborted) this.failure.value = asFailure(error);
    });
    const stops = id ? [effect(() => this.followStored(id, game)), effect(() => this.noteCursor(id))] : [];
    return () => {
      this.closing.abort();
      for (const stop of stops) stop();
    };
  }

  /** A caller that reads the board is drawn again when its options change, so only a real change counts. */
  update(options: BoardOptions): void {
    this.listeners = options;
    if (JSON.stringify(options) !== JSON.stringify(this.options.peek())) this.options.value = options;
  }

  /** What is known of a move of the main line. */
  notesOn = (node: MoveNode) => (node.kind === "main" ? this.options.value.mainLine?.[node.ply - 1] : undefined);

  flip = () => void (this.isFlipped.value = !this.isFlipped.peek());

  /** Go to a ply of the main line. */
  goTo(ply: number): void {
    if (this.node.peek()) this.select(this.mainAt(ply));
    else void this.inTurn(() => this.select(this.mainAt(ply)));
  }

  backToGame = () => this.goTo(this.ply.peek());

  select = (node: MoveNode | null | undefined): void => {
    const last = this.node.peek();
    if (!node || node === last) return;
    if (last && node.parent === last) soundMove(node.position);
    tree.dropPreviews(this.root, node);
    batch(() => {
      this.node.value = node;
      this.tried.value = this.refusal.value = null;
    });
  };

  /** Add a line, in UCI, as a variation. It gives false if that was refused, and the board then says why. */
  play = (line: readonly string[], options?: LineOptions) => this.addLine(line, "variation", options);

  /** Show a line that is neither judged nor kept, unless the player makes a move from it. */
  preview = (line: readonly string[], options?: LineOptions) => this.addLine(line, "preview", options);

  /** A move of the player's own: in UCI from the board, or as they typed it. One may be typed ahead of the last. */
  tryMove(text: string, from?: MoveNode | null): Promise<boolean> {
    return this.inTurn(async () => {
      const shown = from ?? this.node.peek()!;
      const [moves, { legal }] = [tree.movesTo(shown), shown.position];
      const uci = legal.includes(text) ? text : await this.call("analysis.read", { start: this.start, moves, text });
      const node = await this.grow([...moves, uci], "variation");
      this.save();
      if (this.node.peek() !== shown) return;
      batch(() => {
        this.select(node);
        this.tried.value = node;
      });
      this.listeners.onMove?.(tree.movesTo(node));
    });
  }

  /** Delete a move that is not the main line's, with all that follows it. By default, the one on the board. */
  remove = (node = this.node.peek()): void => {
    if (!node || node.kind === "main") return;
    tree.detach(node);
    if (!tree.isAttached(this.node.peek()!)) this.select(node.parent);
    this.save();
  };

  private readonly call: typeof python.call = (op, args) => python.call(op, args, { signal: this.closing.signal });

  private mainAt = (ply: number) => this.main[Math.max(0, Math.min(ply, this.main.length - 1))]!;

  private mainMoves = (ply?: number) => (this.options.peek().mainLine ?? []).slice(0, ply).map(({ uci }) => uci);

  /** Changes to the tree wait for the library, so they are made in the order of asking. */
  private inTurn(change: () => unknown): Promise<boolean> {
    const done = this.queue.then(async () => {
      if (!this.node.peek()) return false;
      try {
        await change();
        return true;
      } catch (error) {
        if (!this.closing.signal.aborted) this.refusal.value = asFailure(error);
        return false;
      }
    });
    return (this.queue = done);
  }

  private async load(): Promise<void> {
    const { id, game } = this.options.peek();
    const cursor = id && isReturn() ? readCursor(id) : undefined;
    const [first, ...rest] = await this.call("analysis.positions", {
      start: this.start,
      moves: this.mainMoves(),
      first: 0,
    });
    this.main = [tree.rootOf(first!)];
    for (const position of rest) this.main.push(tree.addChild(this.main.at(-1)!, position, "main"));
    if (id) await this.adopt(id, game);
    const left = cursor && (await this.grow(cursor, "preview").catch(() => undefined));
    this.select(left ?? this.mainAt(this.options.peek().ply ?? 0));
  }

  private addLine(line: readonly string[], kind: NodeKind, { after, show = line.length }: LineOptions = {}) {
    return this.inTurn(async () => {
      const shown = this.node.peek();
      const before = typeof after === "number" ? this.mainMoves(after) : (after ?? this.moves.peek());
      const end = await this.grow([...before, ...line], kind);
      if (kind === "variation") this.save();
      if (this.node.peek() === shown) this.select([this.root, ...tree.pathTo(end)][before.length + show] ?? end);
      else tree.dropPreviews(this.root, this.node.peek()!);
      this.edits.value++;
    });
  }

  /** The node after these moves from the start. Those that the tree lacks are added. */
  private async grow(moves: readonly string[], kind: NodeKind): Promise<MoveNode> {
    const known = tree.follow(this.root, moves);
    const args = { start: this.start, moves: [...moves], first: known.ply + 1 };
    const added = known.ply < moves.length ? await this.call("analysis.positions", args) : [];
    // The player may have left or deleted the first part of the line meanwhile, so it is put back.
    const line = [...tree.pathTo(known).map(({ position }) => position), ...added];
    const path = [this.root];
    for (const position of line) path.push(tree.addChild(path.at(-1)!, position, "preview"));
    const fresh = kind === "variation" ? path.filter((node) => node.kind === "preview") : [];
    if (fresh.length && tree.countVariationMoves(this.root) + fresh.length > tree.MAX_VARIATION_MOVES) {
      tree.dropPreviews(this.root, this.node.peek() ?? this.root);
      const limit = `A board keeps ${tree.MAX_VARIATION_MOVES} moves of variations. Delete some to make room.`;
      throw new Failure("too_many_moves", limit);
    }
    for (const node of fresh) node.kind = kind;
    return path.at(-1)!;
  }

  private lines(): StoredLines {
    return tree.variationEnds(this.root).map((end) => {
      const { ply } = tree.branchOf(end);
      return [ply, tree.movesTo(end).slice(ply).join(" ")];
    });
  }

  /** Nothing is written until what was stored has been read. */
  private save(): void {
    const [{ id, game }, lines] = [this.options.peek(), this.lines()];
    this.edits.value++;
    if (!id || this.stored === undefined || this.stored === JSON.stringify(lines)) return;
    this.stored = JSON.stringify(lines);
    writeLines(id, game, lines);
  }

  private followStored(id: string, game?: string): void {
    if (readLines(id, game)) void this.inTurn(() => this.adopt(id, game));
  }

  /** Take in the stored variations: at the start, and when another tab has changed them. An illegal one is left out. */
  private async adopt(id: string, game?: string): Promise<void> {
    const lines = readLines(id, game);
    if (!lines || JSON.stringify(lines) === this.stored) return;
    const isFirst = this.stored === undefined;
    const hasOwn = isFirst && tree.countVariationMoves(this.root) > 0;
    if (!isFirst) for (const node of tree.nodesOf(this.root)) if (node.kind === "variation") node.kind = "preview";
    for (const [ply, moves] of lines) {
      await this.grow([...this.mainMoves(ply), ...moves.split(" ")], "variation").catch((error: unknown) => {
        if (!(error instanceof Failure && /^(bad_move|too_many_moves)$/.test(error.code))) throw error;
      });
    }
    tree.dropPreviews(this.root, this.node.peek() ?? this.root);
    this.stored = JSON.stringify(lines);
    if (hasOwn) this.save();
    else this.edits.value++;
  }

  private noteCursor(id: string) {
    const moves = this.node.value && this.moves.value;
    const write = () => moves && writeCursor(id, moves);
    const timer = setTimeout(write, CURSOR_MS);
    return () => {
      clearTimeout(timer);
      if (this.closing.signal.aborted) write(); // the last move may have been just before leaving
    };
  }
}
