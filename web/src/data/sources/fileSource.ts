/** Files from this device. They go to the worker in slices, so even a very large one takes little memory. */
import { signal } from "@preact/signals";
import { Failure } from "../../lib/failure";
import { python } from "../../lib/python/client";
import type { FileSummary } from "../../lib/python/contract";
import { Source, type Context } from "./source";

const SLICE_BYTES = 2 ** 20;

export const fileSummary = signal<FileSummary | null>(null);

/** Files chosen since the page loaded, by the id that stands for them in the URL. */
export const chosenFiles = new Map<string, File[]>();

/** An empty file has one empty slice. */
async function* slices(file: File) {
  for (let at = 0; at === 0 || at < file.size; at += SLICE_BYTES) {
    yield { at, data: new Uint8Array(await file.slice(at, at + SLICE_BYTES).arrayBuffer()) };
  }
}

export class FileSource extends Source<{ bytes: number }> {
  constructor(private readonly id: string) {
    super(`files:${id}`);
  }

  async load({ signal }: Context): Promise<void> {
    const files = (chosenFiles.get(this.id) ?? []).filter((file) => !this.held.peek().has(this.keyOf(file)));
    if (!files.length && !this.held.peek().size) {
      throw new Failure("no_files", "Files stay open only until the page is reloaded. Please choose them again.");
    }
    const total = files.reduce((sum, { size }) => sum + size, 1);
    let done = 0;
    for (const file of files) {
      const show = (bytes: number) =>
        (this.step.value = { label: `Reading ${file.name}`, share: (done + bytes) / total });
      show(0);
      await this.read(file, signal, show);
      done += file.size;
    }
  }

  /** A file has no newer games. */
  refresh = () => Promise.resolve();

  private keyOf = ({ name, size, lastModified }: File) => `${this.key}/${name}/${size}/${lastModified}`;

  private async checkLimits(file: File, signal: AbortSignal): Promise<void> {
    const elsewhere = [...this.held.peek().values()].reduce((sum, { cursor }) => sum + cursor.bytes, 0);
    if (!(await python.call("files.admit", { size: file.size, bytes_elsewhere: elsewhere }, { signal }))) return;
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
