import { useRestored } from "../../data/limit/saved";
import { hrefWith } from "../../lib/route";

/** The way to Tonight from Summary, which is also where a player asks to be remembered. */
export function LimitButton() {
  useRestored();
  return (
    <p class="no-print">
      <a class="button primary" href={hrefWith({ tab: "tonight", at: "limit" })}>
        Set tonight’s limit
      </a>
    </p>
  );
}
