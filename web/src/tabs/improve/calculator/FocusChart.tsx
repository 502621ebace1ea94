/** The same week spent on each focus, against the mark. */
import { Bars } from "../../../lib/charts/Bars";
import type { Result } from "../../../lib/python/contract";

export function FocusChart({ result: { focuses, mark } }: { result: Result }) {
  return (
    <figure class="stack">
      <Bars bars={focuses} mark={mark} />
      <figcaption class="small">The same hours on each focus. The dashed line is the mark of {mark}.</figcaption>
    </figure>
  );
}
