import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** A fold, for a table or a method and nothing else. Its children are neither drawn nor computed until it is opened. */
export function Disclosure({ summary, children }: { summary: ComponentChildren; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
