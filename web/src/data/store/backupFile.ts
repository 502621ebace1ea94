/** The backup file: JSON lines in gzip, whose checksum shows any damage. docs/data.md describes the format. */
import * as v from "valibot";
import { Failure } from "../../lib/failure";
import { OWNED, sourceOf, type Entry, type Owned, type Player, type StoredBatch } from "./schema";

export interface Backup {
  players: { player: Player; owned: Record<Owned, Entry[]> }[];
  batches: StoredBatch[];
}

const FORMAT = "tiltclock-backup";
const VERSION = 1;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Header = v.object({ format: v.literal(FORMAT), version: Count });
const StoredPlayer = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  sources: v.pipe(v.array(v.pipe(v.string(), v.regex(/^(chesscom|lichess|files):[^/]+$/))), v.nonEmpty()),
  settings: v.record(v.string(), v.array(v.string())),
  seen: Count,
});
const Line = v.union([
  v.object({ player: StoredPlayer }),
  v.object({ finding: v.looseObject({ id: v.string() }) }),
  v.object({ answer: v.looseObject({ id: v.string() }) }),
  v.object({ batch: v.object({ key: v.string(), games: Count, cursor: v.optional(v.unknown()) }) }),
  v.object({ part: v.string() }),
  v.object({ end: v.literal(true) }),
]);

const refusal = (cause: string) => new Failure("bad_backup", `${cause} Nothing was changed.`);

/** Findings and answers follow their player, and parts their batch. */
async function* linesOf({ players, batches }: Backup) {
  yield { format: FORMAT, version: VERSION };
  for (const { player, owned } of players) {
    yield { player };
    for (const kind of OWNED) for (const entry of owned[kind]) yield { [kind]: entry };
  }
  for (const { parts, ...batch } of batches) {
    yield { batch };
    for (const part of parts) yield { part: await part.text() };
  }
  yield { end: true };
}

export async function writeBackup(backup: Backup): Promise<Blob> {
  const lines = [];
  for await (const line of linesOf(backup)) lines.push(new Blob([JSON.stringify(line), "\n"]));
  const packed = new Blob(lines).stream().pipeThrough(new CompressionStream("gzip"));
  return new Blob([await new Response(packed).blob()], { type: "application/octet-stream" });
}

async function* linesIn(file: Blob): AsyncGenerator<unknown, void> {
  const text = file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(new TextDecoderStream());
  const reader = text.getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [first, ...others] = chunk.value.split("\n");
    const lines = [rest + first, ...others];
    rest = lines.pop()!;
    for (const line of lines) yield JSON.parse(line);
  }
}

async function readBody(lines: AsyncIterable<unknown>): Promise<Backup> {
  const backup: Backup = { players: [], batches: [] };
  let ended = false;
  for await (const unchecked of lines) {
    const line = v.parse(Line, unchecked);
    ended = "end" in line;
    if ("player" in line) backup.players.push({ player: line.player, owned: { finding: [], answer: [] } });
    if ("finding" in line) backup.players.at(-1)!.owned.finding.push(line.finding);
    if ("answer" in line) backup.players.at(-1)!.owned.answer.push(line.answer);
    if ("batch" in line) backup.batches.push({ cursor: undefined, ...line.batch, parts: [] });
    if ("part" in line) backup.batches.at(-1)!.parts.push(new Blob([line.part]));
  }
  const sources = backup.players.flatMap(({ player }) => player.sources);
  const whole = ({ key, games, parts }: StoredBatch) => sources.includes(sourceOf(key)) && (parts.length || !games);
  if (!ended || !sources.length || !backup.batches.every(whole)) throw new Error("Lines are missing.");
  return backup;
}

/** Reads and checks the whole file. Throws a `Failure` that names what is wrong with it. */
export async function readBackup(file: Blob): Promise<Backup> {
  const foreign = refusal("This is not a Tilt Clock backup. Choose a file that ends in .tiltclock.");
  try {
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    if (first !== 0x1f || second !== 0x8b) throw foreign;
    const lines = linesIn(file);
    const header = await lines.next().catch((error: unknown) => {
      throw error instanceof SyntaxError ? foreign : error;
    });
    if (!v.is(Header, header.value)) throw foreign;
    if (header.value.version > VERSION) {
      throw refusal("This backup is from a newer Tilt Clock. Reload the page to update it, then try again.");
    }
    return await readBody(lines);
  } catch (error) {
    throw error instanceof Failure ? error : refusal("This backup is damaged or cut off. Try another copy.");
  }
}
