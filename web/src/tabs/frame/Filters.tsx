/** One chip that states the filters and opens into their controls. */
import { useState } from "preact/hooks";
import type { Choices } from "../../lib/python/contract";
import { lazy } from "../../lib/ui/lazy";
import { filterSummary } from "../shared/filterWords";

const Controls = lazy(async () => (await import("./FilterControls")).FilterControls);

export function Filters({ choices }: { choices: Choices }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="chip" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span class="visually-hidden">Filters: </span>
        {filterSummary()}
      </button>
      {open && <Controls choices={choices} />}
    </>
  );
}
