import { effect } from "@preact/signals";
import { importCode } from "../../lib/net/host";
import { players } from "../store/store";

/** Once anyone is remembered, fetch and start the code that keeps their settings. */
export function followPlayers(): void {
  let started: Promise<void> | undefined;
  effect(() => {
    if (!players.value.length) return;
    started ??= importCode(() => import("./settings")).then(
      ({ followSettings }) => followSettings(),
      () => (started = undefined),
    );
  });
}
