import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Notice } from "./Notice";

/** A component whose code is fetched when it is first drawn: `lazy(async () => (await import("./X")).X)`. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  return function Lazy(props: Props) {
    useEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => (loaded.value = "failed"),
      );
    }, []);
    const Component = loaded.value;
    if (Component !== "failed") return Component && <Component {...props} />;
    return (
      <Notice tone="problem" text="This part of the page did not load. Check your connection.">
        <button onClick={() => location.reload()}>Reload</button>
      </Notice>
    );
  };
}
