import { effect } from "@preact/signals";
import { importCode } from "../../lib/net/host";
import { remembering } from "../player";

/** Fetch the code that prepares the next visit's practice, and start it, once a player is remembered. */
export function prepareWhenRemembered(): void {
  let following: Promise<unknown> | undefined;
  effect(() => {
    if (remembering.value)
      following ??= importCode(async () => (await import("./ahead")).followPractice()).catch(() => undefined);
  });
}
