import { useEffect } from "preact/hooks";
import { param } from "../../lib/route";

/** Keep what the address points at in view while the cards around it arrive, until the player takes over. */
export function useAnchor(): void {
  const at = param("at");
  useEffect(() => {
    if (!at) return;
    const growth = new ResizeObserver(() => document.getElementById(at)?.scrollIntoView());
    const following = new AbortController();
    const stop = () => (growth.disconnect(), following.abort());
    growth.observe(document.body);
    for (const event of ["wheel", "pointerdown", "keydown", "input"])
      addEventListener(event, stop, { signal: following.signal, passive: true });
    return stop;
  }, [at]);
}
