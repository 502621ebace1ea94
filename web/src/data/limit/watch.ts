import { useEffect } from "preact/hooks";
import { raiseAlerts } from "./alerts";
import { followEntries } from "./entries";
import { poll } from "./polling";
import { followDevice } from "./saved";
import { followStatus, pinStarts } from "./status";

let started = false;

/** Follow the player's session against their limit, from the first call until the page closes. */
export function watch(): void {
  if (started) return;
  started = true;
  for (const start of [followDevice, followEntries, followStatus, pinStarts, poll, raiseAlerts]) start();
}

/** For what draws the status, in case `watchWhenReady` could not fetch this code. */
export const useWatch = () => useEffect(watch, []);
