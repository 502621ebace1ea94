import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** Longer than the gap in a double tap. */
export const DOUBLE_TAP_MS = 600;

interface Props {
  onClick: () => void;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** A button that may appear under a finger. A double tap presses it once, and not at all if the first tap brought it. */
export function CarefulButton({ onClick, ...props }: Props) {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  const pressed = useRef(-Infinity);
  function press({ timeStamp }: Event) {
    if (timeStamp - pressed.current < DOUBLE_TAP_MS) return;
    pressed.current = timeStamp;
    onClick();
  }
  return <button type="button" disabled={!ready} onClick={press} {...props} />;
}
