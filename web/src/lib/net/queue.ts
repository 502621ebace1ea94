/** Both sites punish overlapping requests, so everything that talks to one waits its turn here. */

export type Site = "chesscom" | "lichess";

export const SITE_NAMES: Record<Site, string> = { chesscom: "Chess.com", lichess: "Lichess" };

const lastTask: Record<Site, Promise<unknown>> = { chesscom: Promise.resolve(), lichess: Promise.resolve() };

/** Run `task` once the site is free. The task must not settle until its reply has been read or aborted. */
export function inTurn<T>(site: Site, task: () => Promise<T>): Promise<T> {
  const result = lastTask[site].then(task);
  lastTask[site] = result.catch(() => undefined);
  return result;
}
