/** How the search is going: its progress, its failure, and what is missing from the games that it brought. */
import type { Failure } from "../failure";
import { python } from "../python/client";
import { Notice } from "../ui/Notice";
import { Progress } from "../ui/Progress";
import { isSample } from "./accounts";
import { cancel, restart, retryMissing, search } from "./search";

/** Trying again cannot help with these. */
const FINAL = ["bad_name", "unknown_player", "closed", "gone", "no_games", "only_daily"];

export function SearchProgress() {
  const { status, months, games, waiting } = search.value;
  const downloading = status === "loading" && !isSample.value && (months.done < months.total || !months.total);
  let label = python.state.value === "ready" ? "Analysing…" : "Starting the analyser…";
  if (downloading)
    label = months.total ? `Downloaded ${months.done} of ${months.total} months` : "Looking for your games…";
  return (
    <div class="search-progress">
      <Progress
        label={games ? `${label} · ${games.toLocaleString("en")} games` : label}
        value={downloading && months.total ? months.done / months.total : undefined}
      />
      {waiting && <p role="status">{waiting}</p>}
      {downloading && <button onClick={cancel}>Cancel</button>}
    </div>
  );
}

export function SearchFailure({ failure }: { failure: Failure }) {
  const needsReload = failure.code === "runtime" || failure.code === "internal";
  return (
    <Notice tone="problem" text={failure.message}>
      {needsReload ? (
        <button onClick={() => location.reload()}>Reload</button>
      ) : FINAL.includes(failure.code) ? (
        <button onClick={() => document.getElementById("username")?.focus()}>Try another name</button>
      ) : (
        <button onClick={restart}>Try again</button>
      )}
    </Notice>
  );
}

const monthName = (month: string) =>
  new Date(`${month.replace("/", "-")}-15`).toLocaleDateString("en-GB", { month: "long", year: "numeric" });

export function SearchNotices() {
  const { missing, notices, status } = search.value;
  const failed = missing.filter(({ failure }) => failure);
  const cancelled = missing.length - failed.length;
  const causes = [...new Set(failed.map(({ failure }) => failure?.message))].join(" ");
  const gaps = [
    failed.length && `Missing: ${failed.map(({ month }) => monthName(month)).join(", ")}. ${causes}`,
    cancelled && `Cancelled with ${cancelled} older ${cancelled === 1 ? "month" : "months"} still to download.`,
  ].filter(Boolean);
  return (
    <>
      {isSample.value && <Notice text="This player is simulated: a program made these games up." />}
      {notices.map((text) => (
        <Notice key={text} text={text} />
      ))}
      {gaps.length > 0 && status === "loaded" && (
        <Notice tone="problem" text={`${gaps.join(" ")} The rest is analysed.`}>
          {missing.some(({ failure }) => failure?.code !== "gone") && (
            <button onClick={() => void retryMissing()}>Retry</button>
          )}
        </Notice>
      )}
    </>
  );
}
