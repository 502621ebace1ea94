/** The games since the last visit, or else the last session. */
import { useEffect, useMemo } from "preact/hooks";
import { scan, useScanned } from "../../data/engine/state";
import { chosen } from "../../data/limit/limit";
import { player } from "../../data/player";
import { last, useStored } from "../../data/report/last";
import { report, reportState, useSection } from "../../data/report/state";
import { markSeen, seenBefore } from "../../data/report/visit";
import { hrefTo } from "../../lib/route";
import { Card } from "../../lib/ui/Card";
import { Notice } from "../../lib/ui/Notice";
import { ResultStrip } from "../shared/ResultStrip";

export function News() {
  const args = { seen_s: seenBefore(), now_s: useMemo(() => Date.now() / 1000, [report.value]) };
  const limit = chosen("limit") || chosen("promise");
  const { data, failure } = useSection(report.value ? "news.games" : null, { ...args, limit });
  const old = useScanned("mistakes.old", args).data;
  useStored("news", data);
  const newestS = reportState.value === "ready" ? data?.newest_s : undefined;
  useEffect(() => {
    if (newestS) markSeen(newestS);
  }, [newestS, player.value?.id]);

  const news = data === undefined ? last.value.news : data;
  if (news === null) return null;
  const when = news && (
    <a class="more" href={hrefTo("games")} aria-label={`${news.when}: all your games`}>
      {news.when}
    </a>
  );
  return (
    <Card id="news" class="news" title={news?.title ?? "Your latest games"} aside={when} span={5}>
      {failure && <Notice tone="problem" text={failure.message} />}
      {news && (
        <div class="news-games">
          {news.earlier > 0 && <span class="small">{news.earlier.toLocaleString("en")} earlier</span>}
          <ResultStrip games={news.games} />
        </div>
      )}
      <div class="news-words">
        <p>{news?.results}</p>
        <p class="small">{old || (news && scan.value.status === "running" && "Looking for old mistakes…")}</p>
      </div>
    </Card>
  );
}
