import { report } from "../../data/report/state";
import { hrefWith } from "../../lib/route";

/** The way to Tonight from Summary. */
export function LimitButton() {
  if (report.value?.only_daily) return null;
  return (
    <p class="no-print">
      <a class="button primary" href={hrefWith({ tab: "tonight", at: "limit" })}>
        Set tonight’s limit
      </a>
    </p>
  );
}
