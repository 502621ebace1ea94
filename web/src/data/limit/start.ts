import { effect } from "@preact/signals";
import { importCode } from "../../lib/net/host";
import { report } from "../report/state";

/** Fetch the watch's code and start it once there is a report, whichever tab the visit begins on. */
export const watchWhenReady = () =>
  effect(() => {
    if (report.value) importCode(async () => (await import("./watch")).watch()).catch(() => undefined);
  });
