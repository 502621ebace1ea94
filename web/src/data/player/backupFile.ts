/** The backup file: JSON lines in gzip, whose checksum shows any damage. docs/data.md has the format and its limits. */
import * as v from "valibot";
import { Failure } from "../../lib/failure";
import { LASTING, type Kind, type PlayerRecord } from "./kinds";
import { textOf } from "./parts";
import { sourceOf, type Player, type StoredBatch } from "./schema";

export interface Backup {
  players: { player: Player; records: Map<Kind, Iterable<PlayerRecord>> }[];
  batches: StoredBatch[];
}

const FORMAT = "tiltclock-backup";
const VERSION = 1;

/** `line` is for a part, with its quotes escaped, and `record` for any other line. Sizes are in bytes. */
const LIMITS = {
  file: 100e6,
  unpacked: 400e6,
  line: 25e6,
  record: 1e6,
  lines: 500_000,
  depth: 300,
  players: 200,
};

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Header = v.object({ format: v.literal(FORMAT), version: Count });
const StoredPlayer = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  sources: v.pipe(v.array(v.pipe(v.string(), v.regex(/^(chesscom|lichess|files):[^/]+$/))), v.nonEmpty()),
  settings: v.record(v.string(), v.array(v.string())),
  seen: Count,
});
const Batch = v.object({ key: v.string(), games: Count, cursor: v.optional(v.unknown()) });
const AnyRecord = v.looseObject({ id: v.string() });

export const refusal = (cause: string) => new Failure("bad_backup", `${cause} Nothing was changed.`);
export const damaged = () => refusal("This backup is damaged or cut off. Try another copy.");
export const newer = () =>
  refusal("This backup is from a newer Tilt Clock. Reload the page to update it, then try again.");

function check(amount: number, limit: number, unit: string): void {
  if (amount <= limit) return;
  const most = unit.startsWith("MB") ? limit / 1e6 : limit;
  throw refusal(`This backup passes the limit of ${most.toLocaleString("en-GB")} ${unit}.`);
}

/** Records follow their player, and parts their batch. */
async function* linesOf({ players, batches }: Backup) {
  yield { format: FORMAT, version: VERSION };
  for (const { player, records } of players) {
    yield { player };
    for (const [kind, ofKind] of records) for (const record of ofKind) yield { [kind]: record };
  }
  for (const { parts, ...batch } of batches) {
    yield { batch };
    for (const part of parts) yield { part: await textOf(part) };
  }
  yield { end: true };
}

/** A backup that could not be restored for its size is refused now, while the device still has everything. */
export async function writeBackup(backup: Backup): Promise<Blob> {
  const lines = [];
  for await (const line of linesOf(backup)) lines.push(JSON.stringify(line), "\n");
  const packed = new Blob(lines).stream().pipeThrough(new CompressionStream("gzip"));
  const file = new Blob([await new Response(packed).blob()], { type: "application/octet-stream" });
  await measure(file);
  return file;
}

/** Safari 16.4 cannot iterate over a stream. */
async function* chunksOf<T>(stream: ReadableStream<T>): AsyncGenerator<T, void> {
  const reader = stream.getReader();
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) yield chunk.value;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** A browser unpacks each piece whole, to as much as a thousand times its size, so the pieces are small. */
function unpacked(file: Blob): ReadableStream<Uint8Array<ArrayBuffer>> {
  const small = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, out) {
      for (let at = 0; at < chunk.length; at += 2 ** 14) out.enqueue(chunk.subarray(at, at + 2 ** 14));
    },
  });
  return file.stream().pipeThrough(small).pipeThrough(new DecompressionStream("gzip"));
}

/** Check the sizes in a pass that holds nothing. */
async function measure(file: Blob): Promise<void> {
  check(file.size, LIMITS.file, "MB for the file");
  let [bytes, lines, lineStart] = [0, 0, 0];
  for await (const chunk of chunksOf(unpacked(file))) {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) {
      check(bytes + at - lineStart, LIMITS.line, "MB for one line");
      check(++lines, LIMITS.lines, "lines");
      lineStart = bytes + at + 1;
    }
    check((bytes += chunk.length), LIMITS.unpacked, "MB unpacked");
    check(bytes - lineStart, LIMITS.line, "MB for one line");
  }
}

async function* linesIn(file: Blob): AsyncGenerator<string, void> {
  let rest = "";
  for await (const chunk of chunksOf(unpacked(file).pipeThrough(new TextDecoderStream()))) {
    const [first, ...others] = chunk.split("\n");
    const lines = [rest + first, ...others];
    rest = lines.pop()!;
    yield* lines;
  }
}

/** A line's one key and its value. Its size and nesting outside strings are checked before it is parsed. */
function parse(line: string): [string, unknown] {
  let [depth, outside, inString] = [0, 0, false];
  for (let at = 0; at < line.length; at++) {
    const char = line[at];
    if (char === '"') inString = !inString;
    else if (inString) at += Number(char === "\\");
    else if (char === "[" || char === "{") check(++depth, LIMITS.depth, "levels of brackets");
    else if (char === "]" || char === "}") depth--;
    if (!inString) check(++outside, LIMITS.record, "MB for one record");
  }
  const entry = Object.entries(JSON.parse(line) as object)[0]!;
  if (entry[0] !== "part") check(line.length, LIMITS.record, "MB for one record");
  return entry;
}

/** Records wait as text, which takes a fraction of the memory. */
function* recordsIn(lines: string[]): Generator<PlayerRecord> {
  for (const line of lines) yield parse(line)[1] as PlayerRecord;
}

async function readBody(lines: AsyncIterable<string>): Promise<Backup> {
  const backup: Backup = { players: [], batches: [] };
  let [ended, waiting] = [false, new Map<string, string[]>()];
  for await (const line of lines) {
    const [key, value] = parse(line);
    ended = key === "end";
    if (key === "player") {
      check(backup.players.length + 1, LIMITS.players, "players");
      waiting = new Map(LASTING.map((kind) => [kind, []]));
      const records = new Map(LASTING.map((kind) => [kind, recordsIn(waiting.get(kind)!)]));
      backup.players.push({ player: v.parse(StoredPlayer, value), records });
    } else if (key === "batch") backup.batches.push({ cursor: undefined, ...v.parse(Batch, value), parts: [] });
    else if (key === "part") backup.batches.at(-1)!.parts.push(v.parse(v.string(), value));
    else if (!ended) {
      v.parse(AnyRecord, value);
      waiting.get(key)!.push(line);
    }
  }
  const sources = new Set(backup.players.flatMap(({ player }) => player.sources));
  const keys = new Set(backup.batches.map(({ key }) => key).filter((key) => sources.has(sourceOf(key))));
  if (!ended || !sources.size || keys.size !== backup.batches.length) throw damaged();
  return backup;
}

/** The version that the first line states. Null if it is no backup's. Throws if the gzip breaks before it. */
async function versionOf(file: Blob): Promise<number | null> {
  let start = "";
  for await (const chunk of chunksOf(unpacked(file))) {
    if ((start += new TextDecoder().decode(chunk.subarray(0, 200))).length >= 200 || start.includes("\n")) break;
  }
  try {
    return v.parse(Header, JSON.parse(start.split("\n")[0]!)).version;
  } catch {
    return null;
  }
}

export const hasHeader = async (file: Blob) => (await versionOf(file).catch(() => null)) !== null;

/** Reads the whole file and checks its shape. Throws a `Failure` that names what is wrong with it. */
export async function readBackup(file: Blob): Promise<Backup> {
  try {
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    const version = first === 0x1f && second === 0x8b ? await versionOf(file) : null;
    if (version === null) throw refusal("This is not a Tilt Clock backup. Choose a file that ends in .tiltclock.");
    if (version > VERSION) throw newer();
    await measure(file);
    const lines = linesIn(file);
    await lines.next();
    return await readBody(lines);
  } catch (error) {
    throw error instanceof Failure ? error : damaged();
  }
}
