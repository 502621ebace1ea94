import { useState } from "preact/hooks";

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/**
 * Which of a chart's `count` marks the player is pointing at. Spread `props` on the chart.
 * `nearest` gives the mark for a point, measured from 0 to 1 from the chart's top left corner.
 */
export function useCursor(count: number, nearest: (x: number, y: number) => number) {
  const [index, setIndex] = useState<number | null>(null);

  function point({ currentTarget, clientX, clientY }: PointerEvent) {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    setIndex(nearest((clientX - left) / width, (clientY - top) / height));
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (event.key === "Escape") setIndex(null);
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    setIndex((now) => Math.max(0, Math.min(count - 1, (now ?? (step === -1 ? count : -1)) + step)));
  }

  const clear = () => setIndex(null);
  const props = {
    tabindex: 0,
    onKeyDown,
    onPointerDown: point,
    onPointerMove: point,
    onPointerLeave: ({ pointerType }: PointerEvent) => pointerType === "mouse" && clear(), // a finger must lift to read
    onPointerCancel: clear,
    onBlur: clear,
  };
  return { index, props };
}
