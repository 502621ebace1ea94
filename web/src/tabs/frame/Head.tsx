/** The top of every tab once there is a search: its progress, its failure, or whose report this is and the verdict. */
import { resetFilters } from "../../data/report/options";
import { choices, downloading, failure, report, reportState } from "../../data/report/state";
import { lazy } from "../../lib/ui/lazy";
import { Notice } from "../../lib/ui/Notice";
import { Filters } from "./Filters";
import { isFolded, toggleForm } from "./search/fold";
import { SearchFailure, SearchNotices, SearchProgress } from "./search/Status";
import { tab } from "./Tabs";
import { VerdictCard } from "./VerdictCard";

const ExportMenu = lazy(async () => (await import("./export/ExportMenu")).ExportMenu);
const UnderWay = lazy(async () => (await import("../shared/UnderWay")).UnderWay);

function Problem() {
  if (!failure.value) return null;
  if (failure.value.code === "incomplete") return <SearchNotices lead={failure.value.message} />;
  if (failure.value.code !== "bad_filter") return <SearchFailure failure={failure.value} />;
  return (
    <Notice tone="problem" text={failure.value.message}>
      <button onClick={resetFilters}>Reset filters</button>
    </Notice>
  );
}

export function Head() {
  const [state, shown] = [reportState.value, report.value];
  if (state === "idle") return null;
  return (
    <section id="verdict" class="stack" aria-label="Verdict" data-state={state} data-games={shown?.games}>
      <p class="visually-hidden" role="status">
        {state === "ready" && "Report ready."}
      </p>
      {choices.value && (
        <div class="report-bar">
          <p class="byline">
            {shown && (
              <button
                class="chip"
                aria-expanded={!isFolded.value}
                aria-controls="search"
                title="Change player or add games"
                onClick={toggleForm}
              >
                {shown.byline}
              </button>
            )}
          </p>
          <Filters choices={choices.value} />
          {shown && <ExportMenu />}
        </div>
      )}
      {state === "loading" && (downloading.value || !shown) && <SearchProgress />}
      {state === "error" && <Problem />}
      {shown && <SearchNotices />}
      {shown && !downloading.value && tab.value === "summary" && (
        <>
          <UnderWay />
          <VerdictCard report={shown} />
        </>
      )}
    </section>
  );
}
