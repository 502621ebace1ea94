/** One chip that states the filters and opens into their controls. */
import { useState } from "preact/hooks";
import { FILTER_PARAMS } from "../../data/params";
import type { Choices } from "../../lib/python/contract";
import { param } from "../../lib/route";
import { lazy } from "../../lib/ui/lazy";
import { filterSummary } from "../shared/filterWords";

const Controls = lazy(async () => (await import("./FilterControls")).FilterControls);

export function Filters({ choices }: { choices: Choices }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="chip" aria-expanded={open} onClick={() => setOpen(!open)}>
        {FILTER_PARAMS.some(param) ? `Filters: ${filterSummary()}` : "Filters: rated games"}
      </button>
      {open && <Controls choices={choices} />}
    </>
  );
}
