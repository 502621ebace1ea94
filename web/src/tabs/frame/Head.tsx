/** The top of every page once there is a search: its pages and filters, its progress or failure, and the verdict. */
import { useMemo } from "preact/hooks";
import { last, useStored } from "../../data/report/last";
import { resetFilters } from "../../data/report/options";
import { downloading, failure, report, reportState, type Report } from "../../data/report/state";
import { lazy } from "../../lib/ui/lazy";
import { Notice } from "../../lib/ui/Notice";
import { filterSummary } from "../shared/filterWords";
import { MethodNotice } from "../shared/Method";
import { FilterChips } from "./Filters";
import { PageLinks, shownPage } from "./Navigation";
import { SearchFailure, SearchNotices, SearchProgress } from "./search/Status";
import { VerdictCard } from "./VerdictCard";

const UnderWay = lazy(async () => (await import("../shared/UnderWay")).UnderWay, { optional: true });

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

function headOf({ player, verdict, caveats, views, leading_view }: Report) {
  const chart = views[leading_view]?.charts.at(-1);
  return { player, verdict, caveats, chart: chart?.markers.some(({ games }) => games) ? chart : undefined };
}

export function Head() {
  const [state, shown] = [reportState.value, report.value];
  const head = useMemo(() => shown && headOf(shown), [shown]);
  useStored("head", head ?? undefined);
  if (state === "idle") return null;
  // A remembered player's last visit stands in until there is a report.
  const standIn = shown ? undefined : last.value.head;
  const onSummary = shownPage.value === "summary";
  const judged = standIn ?? (downloading.value ? null : head);
  return (
    <section id="verdict" class="contents" aria-label="Verdict" data-state={state} data-games={shown?.games}>
      <p class="visually-hidden" role="status">
        {state === "ready" && shown?.verdict.answer}
      </p>
      <div class="toolbar">
        <PageLinks />
        <FilterChips />
      </div>
      {shown && (
        <p class="print-only small">
          {shown.byline} · {filterSummary()}. {shown.notes.join(" ")}
        </p>
      )}
      {state === "loading" && (downloading.value || !shown) && <SearchProgress />}
      {state === "error" && <Problem />}
      {shown && <SearchNotices />}
      {onSummary && shown && !downloading.value && <UnderWay />}
      {onSummary && !judged && <h1 class="visually-hidden">Summary</h1>}
      {onSummary && judged && (
        <VerdictCard verdict={judged.verdict} chart={judged.chart}>
          {shown ? (
            <MethodNotice report={shown} />
          ) : (
            <p class="small">From your last visit. Refreshing… {standIn?.caveats.join(" ")}</p>
          )}
        </VerdictCard>
      )}
    </section>
  );
}
