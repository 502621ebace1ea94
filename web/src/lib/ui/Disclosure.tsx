import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { param, setParams } from "../route";

interface Props {
  summary: ComponentChildren;
  /** A link with `at` set to this id opens it. */
  id?: string;
  /** So does a link to one of these, which are inside it. */
  holds?: string[];
  startsOpen?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Detail one click down. Its children are neither drawn nor computed until it is opened. */
export function Disclosure({ summary, id, holds = [], startsOpen = false, class: className, children }: Props) {
  const linked = [id, ...holds].find((anchor) => anchor === param("at"));
  const [open, setOpen] = useState(startsOpen || !!linked);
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
