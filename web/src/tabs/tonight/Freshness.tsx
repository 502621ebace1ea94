/** How old the games on Tonight are. */
import { canRefresh, checkedMs, checkFailure } from "../../data/limit/polling";
import { nowMs } from "../../data/limit/status";

function checked(ms: number): string {
  const minutes = Math.floor(Math.max(0, nowMs.value - ms) / 60_000);
  return `Checked ${minutes ? `${minutes} min ago` : "under a minute ago"}.`;
}

export function Freshness() {
  const [failure, last] = [checkFailure.value, checkedMs.value === null ? "" : checked(checkedMs.value)];
  if (!canRefresh.value) return <p class="small foot">These games do not update.</p>;
  if (!failure) return <p class="small foot">{last || "Checking for new games…"}</p>;
  return (
    <p class="small foot">
      <strong class="bad">Check failed: games may be missing.</strong> {failure.message} Trying again in a minute.{" "}
      {last}
    </p>
  );
}
