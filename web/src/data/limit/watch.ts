import { useEffect } from "preact/hooks";
import { raiseAlerts } from "./alerts";
import { poll } from "./polling";
import { followStatus, pinStarts } from "./status";

let started = false;

/** Follow the player's session against their limit, from the first call until the page closes. */
export function watch(): void {
  if (started) return;
  started = true;
  for (const start of [followStatus, pinStarts, poll, raiseAlerts]) start();
}

/** For what draws the status, in case `watchWhenReady` could not fetch this code. */
export const useWatch = () => useEffect(watch, []);
