/** What the engine says of a board. Every result is filed under its position, so none can be shown for another. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { holdWorker } from "../../../data/engine/pool";
import { savesData } from "../../../data/engine/scan";
import { engineFetched } from "../../../data/engine/state";
import { runTask } from "../../../data/engine/tasks";
import { asFailure, type Failure } from "../../../lib/failure";
import type { Score, Tasks } from "../../../lib/python/contract";
import { BoardState, type Colour } from "./state";
import { movesTo, type MoveNode } from "./tree";

const SETTLE_MS = 120; // a position that is only stepped through is not searched
const REPLY_MS = 350; // time to see one's own move land

type Question = "analysis.judge" | "analysis.best" | "analysis.lines" | "analysis.threat";

/** The answers to one question, by position. */
class Answers<Q extends Question> {
  private readonly found = new WeakMap<MoveNode, { value: Tasks[Q]["result"]; isFinal: boolean }>();
  private readonly changes = signal(0);

  constructor(private readonly op: Q) {}

  at(node: MoveNode | null) {
    void this.changes.value;
    return node ? this.found.get(node) : undefined;
  }

  async ask(start: string, node: MoveNode, stop: AbortSignal): Promise<void> {
    const file = (value: Tasks[Q]["result"], isFinal = false) => {
      this.found.set(node, { value, isFinal });
      this.changes.value++;
    };
    file(await runTask(this.op, { start, moves: movesTo(node) }, { signal: stop, onUpdate: file }), true);
  }
}

export class AnalysisState extends BoardState {
  readonly verdicts = new Answers("analysis.judge");
  private readonly bestLines = new Answers("analysis.best");
  private readonly views = new Answers("analysis.lines");
  private readonly threats = new Answers("analysis.threat");

  readonly showsLines = signal(false);
  readonly showsThreat = signal(false);
  /** The side that the engine plays, after "Play on from here". */
  readonly opponent = signal<Colour | null>(null);
  /** The position in which it owes a move, and the last move that it made. */
  private readonly owed = signal<MoveNode | null>(null);
  readonly answer = signal<MoveNode | null>(null);
  readonly engineFailure = signal<Failure | null>(null);
  private readonly isAskedFor = signal(false);

  /** With Save-Data, the engine is not fetched until the player asks. */
  readonly hasEngine = computed(() => !savesData() || engineFetched.value || this.isAskedFor.value);
  readonly isConcealed = computed(() => !!this.options.value.concealed);

  /** The move that the verdict is on: the last, or the player's if the engine has answered it. */
  readonly judged = computed(() => {
    void this.edits.value;
    const shown = this.node.value;
    const node = shown && shown === this.answer.value ? shown.parent : shown;
    if (!node || this.options.value.judges === false) return null;
    return node.kind === "variation" || (this.isConcealed.value && node === this.tried.value) ? node : null;
  });
  readonly verdict = computed(() => this.verdicts.at(this.judged.value)?.value ?? null);

  private readonly viewed = computed(() => (this.showsLines.value && !this.isConcealed.value ? this.node.value : null));
  private readonly threatened = computed(() => (this.showsThreat.value ? this.viewed.value : null));
  readonly view = computed(() => this.views.at(this.viewed.value));
  readonly threat = computed(() => this.threats.at(this.threatened.value)?.value);

  /** Of the position on the board. Null until it is known. */
  readonly score = computed((): Score | null => {
    const node = this.node.value;
    return (
      node && (this.view.value?.value.lines[0]?.score ?? this.givenScore(node) ?? this.lineAt(node)?.score ?? null)
    );
  });

  /** A position whose score nothing else will give, or in which the engine needs a move. */
  private readonly unscored = computed(() => {
    const node = this.node.value;
    if (!node || node === this.judged.value) return null;
    return node === this.owed.value || !(this.isConcealed.value || this.givenScore(node)) ? node : null;
  });

  override open(): () => void {
    const stops = [
      super.open(),
      effect(() => this.hold()),
      effect(() => this.search(this.verdicts, this.judged.value)),
      effect(() => this.search(this.bestLines, this.unscored.value)),
      effect(() => this.search(this.views, this.viewed.value)),
      effect(() => this.search(this.threats, this.threatened.value)),
      effect(() => this.reportVerdict()),
      effect(() => this.playOpponent()),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Fetch the engine, or try it again after a failure. */
  askEngine = (): void => {
    this.isAskedFor.value = true;
    this.engineFailure.value = null;
  };

  toggleLines = (): void => {
    this.askEngine();
    this.showsLines.value = !this.showsLines.peek();
  };

  toggleThreat = (): void => {
    this.askEngine();
    this.showsThreat.value = !this.showsThreat.peek() || !this.showsLines.peek();
    this.showsLines.value = true;
  };

  /** The player takes the side at the bottom. */
  playOn = (): void => {
    this.askEngine();
    this.opponent.value = this.bottom.peek() === "white" ? "black" : "white";
    this.owed.value = this.node.peek();
  };

  /** This also ends a game against the engine. */
  override goTo(ply: number): void {
    this.stopPlaying();
    super.goTo(ply);
  }

  stopPlaying = (): void => void (this.opponent.value = this.owed.value = null);

  private givenScore = (node: MoveNode) => (node.parent ? this.notesOn(node)?.score : this.options.value.startScore);

  private lineAt = (node: MoveNode) => this.verdicts.at(node)?.value.reply ?? this.bestLines.at(node)?.value;

  private hold() {
    const holding = new AbortController();
    if (this.hasEngine.value && this.isReady.value) holdWorker(holding.signal);
    return () => holding.abort();
  }

  private readonly isReady = computed(() => !!this.node.value);

  /** For an effect: the search stops when the effect runs again. */
  private search<Q extends Question>(answers: Answers<Q>, node: MoveNode | null) {
    if (!node || !this.hasEngine.value || this.engineFailure.value) return;
    if (untracked(() => answers.at(node)?.isFinal)) return;
    const stop = new AbortController();
    const ask = () =>
      answers.ask(this.start, node, stop.signal).catch((error: unknown) => {
        if (stop.signal.aborted) return;
        const failure = asFailure(error);
        if (failure.code === "stale_task")
          void ask(); // a new search for games has emptied the library
        else this.engineFailure.value = failure;
      });
    const timer = setTimeout(() => void ask(), node === this.tried.peek() ? 0 : SETTLE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }

  private readonly finalVerdict = computed(() => {
    const found = this.tried.value === this.judged.value ? this.verdicts.at(this.tried.value) : undefined;
    return found?.isFinal ? found.value : null;
  });

  private reportVerdict(): void {
    const verdict = this.finalVerdict.value;
    if (verdict) untracked(() => this.listeners.onVerdict?.(verdict, this.moves.value));
  }

  /** The engine answers a move that is made, and not one that is stepped to. */
  readonly owesMove = computed(() => {
    const node = this.node.value;
    return !!node && node === this.owed.value && node.position.turn === this.opponent.value && !node.position.outcome;
  });

  /** Its move, once that is known. */
  private readonly reply = computed(() => {
    const node = this.owesMove.value ? this.node.value : null;
    const verdict = this.verdicts.at(node);
    return (verdict?.isFinal ? verdict.value.reply : this.bestLines.at(node)?.value)?.moves[0] ?? null;
  });

  private playOpponent() {
    if (this.opponent.value && this.tried.value) this.owed.value = this.tried.value;
    const move = this.reply.value;
    if (!move) return;
    const [from, after] = [this.node.peek(), this.moves.peek()];
    const timer = setTimeout(() => {
      void this.play([move], { after }).then((isPlayed) => {
        if (!isPlayed) return this.stopPlaying();
        const node = this.node.peek();
        if (node?.parent === from) this.answer.value = node;
        if (this.owed.peek() === from) this.owed.value = null;
      });
    }, REPLY_MS);
    return () => clearTimeout(timer);
  }
}
