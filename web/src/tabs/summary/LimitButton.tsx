import { hrefWith } from "../../lib/route";

/** The way to Tonight from Summary. */
export function LimitButton() {
  return (
    <p class="no-print">
      <a class="button primary" href={hrefWith({ tab: "tonight", at: "limit" })}>
        Set tonight’s limit
      </a>
    </p>
  );
}
