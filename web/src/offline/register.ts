import { effect } from "@preact/signals";
import { engineFetched } from "../data/engine/state";
import { reportState } from "../data/report/state";
import { python } from "../lib/python/client";

const QUIET_MS = 3000;

/** The engine may have been fetched before the service worker was there to see it. */
function keepEngine(): void {
  const ask = () => engineFetched.peek() && navigator.serviceWorker.controller?.postMessage("keep the engine");
  engineFetched.subscribe(ask);
  navigator.serviceWorker.addEventListener("controllerchange", ask);
}

/** Start the service worker once the page is quiet, so that filling its cache never competes with a verdict. */
export function workOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  keepEngine();
  effect(() => {
    if (python.state.value !== "ready" || reportState.value === "loading") return;
    // A browser may refuse, as in a private window. The page then works online only.
    const timer = setTimeout(() => void navigator.serviceWorker.register("sw.js").catch(() => undefined), QUIET_MS);
    return () => clearTimeout(timer);
  });
}
