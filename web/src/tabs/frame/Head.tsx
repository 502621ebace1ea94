/** The top of every tab once there is a search: its progress, its failure, or whose report this is and the verdict. */
import { useMemo } from "preact/hooks";
import { last, useKept } from "../../data/report/last";
import { resetFilters } from "../../data/report/options";
import { choices, downloading, failure, report, reportState } from "../../data/report/state";
import { lazy } from "../../lib/ui/lazy";
import { Notice } from "../../lib/ui/Notice";
import { MethodNotice } from "../shared/Method";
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
  const head = useMemo(
    () => shown && { byline: shown.byline, verdict: shown.verdict, caveats: shown.caveats },
    [shown],
  );
  useKept("head", head ?? undefined);
  if (state === "idle") return null;
  const before = !shown && tab.value === "summary" ? last.value.head : undefined;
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
      {before && (
        <div class="report-bar">
          <p class="byline">{before.byline}</p>
          <p class="refreshing small">From your last visit. Refreshing…</p>
        </div>
      )}
      {before && (
        <VerdictCard verdict={before.verdict}>
          {before.caveats.length > 0 && <p class="small">{before.caveats.join(" ")}</p>}
        </VerdictCard>
      )}
      {state === "loading" && (downloading.value || !shown) && <SearchProgress />}
      {state === "error" && <Problem />}
      {shown && <SearchNotices />}
      {shown && !downloading.value && tab.value === "summary" && (
        <>
          <UnderWay />
          <VerdictCard verdict={shown.verdict}>
            <MethodNotice report={shown} />
          </VerdictCard>
        </>
      )}
    </section>
  );
}
