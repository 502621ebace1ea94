import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** Longer than the gap in a double tap. */
export const DOUBLE_TAP_MS = 600;
const FINGER_PX = 30;

interface Props {
  onClick: () => void;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

/**
 * For a button that stays while its meaning changes: `onClick={once(act)}` passes over the second tap of a double tap.
 * Buttons that take each other's place share one. A `strict` one passes over any quick second press, even of a key.
 */
export function useOnce({ strict = false } = {}) {
  const last = useRef({ timeStamp: -Infinity, clientX: 0, clientY: 0 });
  return (act: () => void) => (event: MouseEvent) => {
    const { timeStamp, clientX, clientY, detail, pointerType } = event as PointerEvent;
    const isQuick = timeStamp - last.current.timeStamp < DOUBLE_TAP_MS;
    const isNear = Math.hypot(clientX - last.current.clientX, clientY - last.current.clientY) < FINGER_PX;
    // A mouse counts its clicks, but a phone may call every tap the first.
    const isFinger = detail > 0 && pointerType !== "mouse" && matchMedia("(pointer: coarse)").matches;
    if (detail > 1 || (isQuick && (strict || (isFinger && isNear)))) return;
    last.current = { timeStamp, clientX, clientY };
    act();
  };
}

export type Once = ReturnType<typeof useOnce>;

/** A button that may appear under a finger. A double tap presses it once, and not at all if the first tap brought it. */
export function CarefulButton({ onClick, ...props }: Props) {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  const once = useOnce({ strict: true });
  return <button type="button" disabled={!ready} onClick={once(onClick)} {...props} />;
}
