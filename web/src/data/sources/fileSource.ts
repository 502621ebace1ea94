/** Files from this device. They go to the worker a megabyte at a time: small ones together, and a large one in slices. */
import { signal } from "@preact/signals";
import { Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import type { FileSummary } from "../../lib/python/contract";
import { Source, type Context } from "./source";

const SLICE_BYTES = 2 ** 20;
const FILES_IN_A_CALL = 200;

export const fileSummary = signal<FileSummary | null>(null);

/** Files chosen since the page loaded, by the id that stands for them in the URL. */
export const chosenFiles = new Map<string, File[]>();

/** An empty file has one empty slice. */
async function* slices(file: File) {
  for (let at = 0; at === 0 || at < file.size; at += SLICE_BYTES) {
    yield { at, data: new Uint8Array(await file.slice(at, at + SLICE_BYTES).arrayBuffer()) };
  }
}

/** Runs of files that fit in one slice together. A larger file is a run of its own. */
function runsOf(files: File[]): File[][] {
  const runs: File[][] = [];
  let room = -1;
  for (const file of files) {
    if (file.size > room || runs.at(-1)!.length === FILES_IN_A_CALL) {
      runs.push([]);
      room = SLICE_BYTES;
    }
    runs.at(-1)!.push(file);
    room -= file.size;
  }
  return runs;
}

interface Cursor {
  bytes: number;
  /** The names of the files that were chosen and never read. The first file with games carries the list. */
  unread?: string[];
}

export class FileSource extends Source<Cursor> {
  constructor(private readonly id: string) {
    super(`files:${id}`);
  }

  async load({ signal }: Context): Promise<void> {
    this.missing = { unchecked: true };
    const files = (chosenFiles.get(this.id) ?? []).filter((file) => !this.held.peek().has(this.keyOf(file)));
    if (!files.length && !this.held.peek().size) {
      throw new Failure("no_files", "Files stay open only until the page is reloaded. Please choose them again.");
    }
    const earlier = this.unread.filter((name) => !files.some((file) => file.name === name));
    try {
      await this.readAll(files, signal);
    } finally {
      const unread = files.filter((file) => !this.held.peek().has(this.keyOf(file)));
      this.noteUnread([...earlier, ...unread.map(({ name }) => name)]);
    }
    if (earlier.length) {
      const failure = new Failure("unread_files", "Open the missing files again to add their games.");
      this.shortfall.value = { failure, retry: "Do without", giveUp: () => this.noteUnread([]) };
    }
  }

  private get unread(): string[] {
    return [...new Set([...this.held.peek().values()].flatMap(({ cursor }) => cursor.unread ?? []))];
  }

  private noteUnread(names: string[]): void {
    this.missing = { files: names };
    const carrier = [...this.held.peek()].find(([, { games }]) => games)?.[0];
    for (const [key, { games, cursor }] of this.held.peek()) {
      const unread = key === carrier && names.length ? names : undefined;
      if (unread || cursor.unread) this.hold(key, games, { ...cursor, unread });
    }
  }

  private async readAll(files: File[], signal: AbortSignal): Promise<void> {
    const total = files.reduce((sum, { size }) => sum + size, 1);
    let done = 0;
    for (const run of runsOf(files)) {
      const show = (bytes: number) =>
        (this.step.value = { label: `Reading ${run[0]!.name}`, share: (done + bytes) / total });
      show(0);
      if (run.length === 1 || !(await this.readTogether(run, signal))) {
        for (const file of run) await this.read(file, signal, show);
      }
      for (const { size } of run) done += size;
    }
  }

  /** Let go of one file, and say whether any is left. */
  async remove(key: string): Promise<boolean> {
    await python.call("files.remove", { key });
    const chosen = (chosenFiles.get(this.id) ?? []).filter((file) => this.keyOf(file) !== key);
    chosenFiles.set(this.id, chosen);
    const { unread } = this;
    this.held.value = new Map([...this.held.peek()].filter(([other]) => other !== key));
    this.noteUnread(unread);
    return chosen.length + this.held.peek().size > 0;
  }

  /** A file has no newer games. */
  refresh = () => Promise.resolve();

  private keyOf = ({ name, size, lastModified }: File) => `${this.key}/${name}/${size}/${lastModified}`;

  private get bytes(): number {
    return [...this.held.peek().values()].reduce((sum, { cursor }) => sum + cursor.bytes, 0);
  }

  /** False, with nothing read, if one of them cannot be opened. */
  private async readTogether(run: File[], signal: AbortSignal): Promise<boolean> {
    const joined = await new Blob(run).arrayBuffer().catch(() => null);
    if (joined?.byteLength !== run.reduce((sum, { size }) => sum + size, 0)) return false;
    const files = run.map((file) => ({ key: this.keyOf(file), name: file.name, size: file.size }));
    const data = new Uint8Array(joined);
    const games = await python.call("files.read_small", { files, bytes_elsewhere: this.bytes }, { data, signal });
    const held = new Map(this.held.peek());
    for (const [index, { key, size }] of files.entries()) {
      held.set(key, { games: games[index] ?? 0, cursor: { bytes: games[index] === null ? 0 : size } });
    }
    this.held.value = held;
    return true;
  }

  private async checkLimits(file: File, signal: AbortSignal): Promise<void> {
    if (!(await python.call("files.admit", { size: file.size, bytes_elsewhere: this.bytes }, { signal }))) return;
    let games = 0;
    for await (const { data } of slices(file)) {
      games = await python.call("files.count", { so_far: games }, { data, signal });
    }
  }

  private async read(file: File, signal: AbortSignal, onProgress: (bytes: number) => void): Promise<void> {
    const key = this.keyOf(file);
    try {
      await this.checkLimits(file, signal);
      for await (const { at, data } of slices(file)) {
        onProgress(at);
        if (at === 0) await python.call("files.start", { name: file.name }, { data, signal });
        else await python.call("files.feed", {}, { data, signal });
      }
      this.hold(key, await python.call("files.finish", { key }, { signal }), { bytes: file.size });
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Failure ? error.code === "runtime" : !(error instanceof DOMException)) throw error;
      const cause = error instanceof Failure ? error.message : "It could not be opened. It may be a folder.";
      await python.call("files.refuse", { key, name: file.name, cause }, { signal });
      this.hold(key, 0, { bytes: 0 });
    }
  }
}
