import type { ViewReport } from "../../lib/python/contract";
import "./shared.css";

/** What goes with a conclusion, in its view and on Summary: its price, and why raw scores say otherwise. */
export function Remarks({ view }: { view: ViewReport }) {
  return (
    <>
      {view.price && (
        <p class="remark">
          <strong>The price.</strong> {view.price.text}
        </p>
      )}
      {view.difference && <p class="remark">{view.difference}</p>}
    </>
  );
}
