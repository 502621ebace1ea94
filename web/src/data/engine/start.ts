import { effect } from "@preact/signals";
import { importCode } from "../../lib/net/host";
import { analysed } from "../report/state";

/** Fetch the scan's code and start it, once there are games. `ScanBar` starts it too, and reports a failure to load. */
export const scanWhenReady = () =>
  effect(() => {
    if (analysed.value) importCode(async () => (await import("./scan")).followScan()).catch(() => undefined);
  });
