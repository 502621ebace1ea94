import { useWatch } from "../../data/limit/watch";
import { hrefWith } from "../../lib/route";

/** The way to Tonight from Summary, which is also where a player asks to be remembered. */
export function LimitButton() {
  useWatch();
  return (
    <p class="no-print">
      <a class="button primary" href={hrefWith({ tab: "tonight", at: "limit" })}>
        Set tonight’s limit
      </a>
    </p>
  );
}
