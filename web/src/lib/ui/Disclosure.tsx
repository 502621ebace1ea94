import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { param, setParams } from "../route";

interface Props {
  summary: ComponentChildren;
  /** A link with `at` set to this id opens it. */
  id?: string;
  class?: string;
  children: ComponentChildren;
}

/** Detail one click down. Its children are neither drawn nor computed until it is opened. */
export function Disclosure({ summary, id, class: className, children }: Props) {
  const linked = id !== undefined && param("at") === id;
  const [open, setOpen] = useState(linked);
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (!linked) return;
    setOpen(true);
    details.current?.scrollIntoView();
    details.current?.querySelector("summary")?.focus({ preventScroll: true });
  }, [linked]);

  function toggled(isOpen: boolean) {
    setOpen(isOpen);
    if (linked && !isOpen) setParams({ at: null }, { replace: true }); // so that the same link opens it again
  }

  return (
    <details
      ref={details}
      id={id}
      class={className}
      open={open}
      onToggle={(event) => toggled(event.currentTarget.open)}
    >
      <summary>{summary}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
