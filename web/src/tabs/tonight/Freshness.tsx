/** How old the games on Tonight are. */
import { canRefresh, lastCheck, nowMs } from "./polling";

function checked(): string {
  if (!canRefresh.value) return "These games do not update. Look up your username to follow a session as you play.";
  const { answeredMs, failure } = lastCheck.value ?? {};
  const minutes = answeredMs === undefined ? null : Math.floor(Math.max(0, nowMs.value - answeredMs) / 60_000);
  const last = minutes === null ? "" : `Checked ${minutes ? `${minutes} min ago` : "under a minute ago"}.`;
  if (failure) return `${last} The latest check failed. ${failure.message} Trying again in a minute.`;
  return last || "Checking for new games…";
}

export function Freshness({ age }: { age: string }) {
  return (
    <p class={lastCheck.value?.failure ? "field-problem" : "small"}>
      {checked()} {age}
    </p>
  );
}
