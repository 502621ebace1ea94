/** The top of every tab once there is a search: its progress, its failure, or whose report this is and the verdict. */
import { useMemo } from "preact/hooks";
import { last, useStored } from "../../data/report/last";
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

/** Whose report this is. It opens the form. */
const Byline = ({ text }: { text?: string }) => (
  <p class="byline">
    {text && (
      <button
        class="chip"
        aria-expanded={!isFolded.value}
        aria-controls="search"
        title="Change player or add games"
        onClick={toggleForm}
      >
        {text}
      </button>
    )}
  </p>
);

/** What stands in for the report on a remembered player's return. */
function LastVisit() {
  const { head } = last.value;
  if (!head) return null;
  return (
    <>
      <div class="report-bar">
        <Byline text={head.byline} />
        <p class="refreshing small">From your last visit. Refreshing…</p>
      </div>
      {tab.value === "summary" && (
        <VerdictCard verdict={head.verdict}>
          {head.caveats.length > 0 && <p class="small">{head.caveats.join(" ")}</p>}
        </VerdictCard>
      )}
    </>
  );
}

export function Head() {
  const [state, shown] = [reportState.value, report.value];
  const head = useMemo(
    () => shown && { byline: shown.byline, verdict: shown.verdict, caveats: shown.caveats },
    [shown],
  );
  useStored("head", head ?? undefined);
  if (state === "idle") return null;
  return (
    <section id="verdict" class="stack" aria-label="Verdict" data-state={state} data-games={shown?.games}>
      <p class="visually-hidden" role="status">
        {state === "ready" && shown?.verdict.answer}
      </p>
      {!shown && <LastVisit />}
      {choices.value && (
        <div class="report-bar">
          <Byline text={shown?.byline} />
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
          <VerdictCard verdict={shown.verdict}>
            <MethodNotice report={shown} />
          </VerdictCard>
        </>
      )}
    </section>
  );
}
