/** Taking turns with a UCI engine. The library writes the searches and reads their output. */
import type { SearchBatch } from "../../lib/python/contract";

/** The engine's last `info` lines for one search. */
export type Output = string[];

export type Order = SearchBatch | "stop";

/** A batch gets one `outputs` (null if it was stopped) or one `fault`, after which the engine is of no more use. */
export type Report = { outputs: Output[] | null } | { fault: string } | { soFar: Output };

// In characters, as in pylib/tiltclock/_engine/uci.py.
const [MAX_LINE, MAX_OUTPUT] = [10_000, 2_000_000];
const REFUSAL = "info string CRITICAL ERROR"; // no `bestmove` follows
const ITERATIONS_KEPT = 6; // a forced mate is reported again at each of some 240 depths
const SO_FAR_MS = 100;
const TURN_MS = 20; // quick searches run back to back for this long, deaf to orders

/** Let a waiting order in. A timer would take 4 ms, as long as a quick search. */
function nextTurn({ port1, port2 }: MessageChannel): Promise<unknown> {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

export class UciSession {
  /** Give this each line that the engine prints. */
  hear: (line: string) => void = () => undefined;
  private readonly channel = new MessageChannel();
  private isStarted = false;
  private isSearching = false;
  private isStopping = false;

  constructor(
    private readonly send: (command: string) => void,
    private readonly report: (report: Report) => void,
  ) {}

  /** One batch at a time: a `go` before the last `bestmove` crashes Stockfish, even after `stop`. */
  obey(order: Order): void {
    this.isStopping = order === "stop";
    if (order !== "stop") void this.run(order).then((outputs) => this.report({ outputs }));
    else if (this.isSearching) this.send("stop");
  }

  /** Starts from an empty hash table, so that the results do not depend on what this engine did before. */
  private async run(batch: SearchBatch): Promise<Output[] | null> {
    if (!this.isStarted) await this.ask(["uci"], "uciok");
    this.isStarted = true;
    await this.ask(["ucinewgame", "isready"], "readyok");
    const outputs = [];
    let turnEnds = 0;
    for (const commands of batch.searches) {
      if (performance.now() > turnEnds) {
        await nextTurn(this.channel);
        turnEnds = performance.now() + TURN_MS;
      }
      if (this.isStopping) break;
      this.isSearching = true;
      outputs.push(await this.ask(commands, "bestmove", batch));
      this.isSearching = false;
    }
    return this.isStopping ? null : outputs;
  }

  private ask(commands: string[], lastWord: string, batch?: SearchBatch): Promise<Output> {
    const lines: string[] = [];
    const newest = () => lines.slice(-ITERATIONS_KEPT * (batch?.lines ?? 1));
    let size = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tell = () => {
      timer = undefined;
      this.report({ soFar: newest() });
    };
    return new Promise((resolve) => {
      this.hear = (line) => {
        const fault = faultIn(line, (size += line.length + 1));
        if (fault || line.startsWith(lastWord)) {
          clearTimeout(timer);
          this.hear = () => undefined;
          if (fault) this.report({ fault });
          else resolve(newest());
        } else if (line.includes(" pv ")) {
          lines.push(line);
          if (batch?.is_watched) timer ??= setTimeout(tell, SO_FAR_MS);
        }
      };
      for (const command of commands) this.send(command);
    });
  }
}

function faultIn(line: string, size: number): string | undefined {
  if (line.length > MAX_LINE) return `printed a line of more than ${MAX_LINE.toLocaleString("en")} characters`;
  if (size > MAX_OUTPUT) return `printed more than ${MAX_OUTPUT.toLocaleString("en")} characters for one search`;
  if (line.startsWith(REFUSAL)) return `refused a position: ${line.replace(/^.*Reason: |\.?\s*$/g, "")}`;
}
