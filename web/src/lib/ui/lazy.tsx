import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { importCode } from "../net/host";
import { Notice } from "./Notice";
import { fetchStyles } from "./styles";

/**
 * A component whose code is fetched when it is first drawn: `lazy(async () => (await import("./X")).X)`,
 * or sooner by its `fetchCode`. An `optional` one usually draws nothing, so nothing is said while it waits for a connection.
 */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>, { optional = false } = {}) {
  const loaded = signal<ComponentType<Props> | "waiting" | "failed" | null>(null);
  let loading: Promise<unknown> | undefined;
  const withStyles = async () => (await Promise.all([load(), fetchStyles()]))[0];
  function fetchCode(): void {
    loading ??= importCode(withStyles, () => (loaded.value = "waiting")).then(
      (component) => (loaded.value = component),
      () => ((loading = undefined), (loaded.value = "failed")),
    );
  }
  function Lazy(props: Props) {
    useEffect(fetchCode, []);
    const Component = loaded.value;
    if (Component === "waiting")
      return optional ? null : <Notice text="This part will load when you are back online." />;
    if (Component !== "failed") return Component && <Component {...props} />;
    return (
      <Notice tone="problem" text="This part of the page did not load.">
        <button onClick={() => location.reload()}>Reload</button>
      </Notice>
    );
  }
  return Object.assign(Lazy, { fetchCode });
}
