import { GAMES_AT_A_TIME, pause, review } from "../../../data/engine/run";
import { run, type Run } from "../../../data/engine/state";
import { Notice } from "../../../lib/ui/Notice";

function timeLeft(seconds: number | null): string {
  if (seconds === null) return "";
  return seconds < 50 ? "Under a minute left." : `About ${Math.round(seconds / 60)} min left.`;
}

function statusOf({ status, left, total, secondsLeft, more }: Run, reviewed: number): string {
  const progress = `${total - left.length} of ${total} reviewed.`;
  if (status === "running") return left.length ? `${progress} ${timeLeft(secondsLeft)}` : "Choosing games…";
  if (status === "paused") return left.length ? `Paused: ${progress}` : "Paused.";
  if (reviewed)
    return `${reviewed} ${reviewed === 1 ? "game" : "games"} reviewed.${more ? "" : " That is all of them."}`;
  if (!more) return "None of these games can be reviewed.";
  return `Let Stockfish find where your points go in your newest ${GAMES_AT_A_TIME} games. It runs on this device, takes a few minutes and is a 2 MB download.`;
}

function actionOf({ status }: Run, reviewed: number): string {
  if (status === "running") return "Pause";
  if (status === "paused") return "Resume";
  return reviewed ? `Review ${GAMES_AT_A_TIME} more` : "Review my games";
}

/** One button that starts, pauses and resumes, so that it keeps the keyboard's focus. */
export function ReviewControl({ reviewed }: { reviewed: number }) {
  const { status, left, total, more, skipped, failure } = run.value;
  const running = status === "running";
  return (
    <section class="card stack" id="review" aria-label="Review" data-state={status}>
      <div class="review-control">
        <p role="status">{statusOf(run.value, reviewed)}</p>
        {(more || status !== "done") && (
          <button class={running || reviewed ? undefined : "primary"} onClick={running ? pause : () => void review()}>
            {actionOf(run.value, reviewed)}
          </button>
        )}
      </div>
      {left.length > 0 && <progress aria-label="Games reviewed" value={total - left.length} max={total} />}
      {failure && <Notice tone="problem" text={`${failure.message} Finished reviews are safe.`} />}
      {skipped && <p class="small">{skipped}</p>}
    </section>
  );
}
