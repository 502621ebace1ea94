/** Trying a request again, after the waits that its site's table gives for each way of failing. */
import { Failure } from "../failure";

/** By failure code, the seconds to wait before each retry. Other failures are final. */
export type Retries = Record<string, number[]>;

export interface RetryOptions {
  signal: AbortSignal;
  /** Told why the download is waiting, and null when it goes on. */
  onWait?: (reason: string | null) => void;
  /** How much has arrived. A failure after progress counts as the first. */
  progress?: () => number;
  /** How long the site must still be left alone, whatever the table says. */
  restMs?: () => number;
}

/** Wait, unless aborted first. */
function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    setTimeout(resolve, ms);
    signal.addEventListener("abort", () => reject(signal.reason as Error), { once: true });
  });
}

/** Run `request` until it succeeds. Failures of every code count towards one total, which picks the wait. */
export async function withRetries<T>(
  request: () => Promise<T>,
  retries: Retries,
  { signal, onWait, progress = () => 0, restMs = () => 0 }: RetryOptions,
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    const before = progress();
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (progress() > before) attempt = 0;
      const seconds = retries[error.code]?.[attempt];
      if (seconds === undefined) throw error;
      onWait?.(`${error.message} Trying again${restMs() ? " in a minute" : ""}…`);
      await pause(seconds * 1000, signal);
      while (restMs()) await pause(restMs(), signal);
      onWait?.(null);
    }
  }
}
