/** The page's own host. It tells a dead connection from one silent site, and it serves the code that loads late. */
import { ASSETS } from "../assets";
import { sleep } from "../sleep";

const PATIENCE_MS = 5000;
const PAUSE_MS = 2000;

let inDoubt = false;

export const doubtConnection = () => void (inDoubt = true);

const answers = (url: string) =>
  fetch(url, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    () => true,
    () => false,
  );

/** Whether the network is there. The service worker does not answer for this file. */
export const isConnected = () => answers("manifest.webmanifest");

/**
 * Load code, waiting out a lost connection. Some browsers never fetch a module again once it has failed, so while the
 * connection is in doubt none is asked for until the host or the service worker answers. Rejects if it fails even so.
 */
export async function importCode<T>(load: () => Promise<T>, onWait?: () => void): Promise<T> {
  for (;;) {
    const checking = inDoubt || !navigator.onLine;
    if (checking && !(await answers(ASSETS.pyscript))) {
      onWait?.();
      await sleep(PAUSE_MS);
      continue;
    }
    try {
      const loaded = await load();
      if (checking) inDoubt = false;
      return loaded;
    } catch (error) {
      if (checking) throw error;
      inDoubt = true;
    }
  }
}
