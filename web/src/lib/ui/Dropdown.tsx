import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { place } from "../route";

interface Props {
  label: ComponentChildren;
  /** Of the button. */
  class: string;
  children: ComponentChildren;
}

/** A button that opens a panel over the page. Escape, a press or focus elsewhere, or another page closes it. */
export function Dropdown({ label, class: className, children }: Props) {
  const [open, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => setOpen(false), [place.value.page]);
  useLayoutEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const { signal } = listening;
    // A dialog that the panel opened gives the focus back to it.
    const isOwn = (target: EventTarget | null) =>
      target instanceof Element && (whole.current?.contains(target) || target.closest("dialog"));
    for (const event of ["pointerdown", "focusin"])
      addEventListener(event, ({ target }) => isOwn(target) || setOpen(false), { signal });
    function escape({ key }: KeyboardEvent) {
      if (key !== "Escape" || document.querySelector("dialog[open]")) return;
      setOpen(false);
      whole.current?.querySelector("button")?.focus();
    }
    addEventListener("keydown", escape, { signal });
    return () => listening.abort();
  }, [open]);
  return (
    <div ref={whole} class="no-print">
      <button class={className} aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
      {open && <div class="card dropdown-panel">{children}</div>}
    </div>
  );
}
