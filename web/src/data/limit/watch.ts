import { useEffect } from "preact/hooks";
import { raiseAlerts } from "./alerts";
import { followEntries } from "./entries";
import { poll } from "./polling";
import { followDevice } from "./saved";
import { followStatus, pinStarts } from "./status";

let started = false;

function watch(): void {
  if (started) return;
  started = true;
  for (const start of [followDevice, followEntries, followStatus, pinStarts, poll, raiseAlerts]) start();
}

/** Follow the player's session against their limit, from the first use until the page closes. */
export const useWatch = () => useEffect(watch, []);
