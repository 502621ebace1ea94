/** The rating that the player now plays for, over its line. */
import { last, useStored } from "../../data/report/last";
import { report, useSection } from "../../data/report/state";
import { LineChart } from "../../lib/charts/LineChart";
import type { Curve } from "../../lib/python/contract";
import { hrefTo } from "../../lib/route";
import { Card } from "../../lib/ui/Card";

/** With fewer, the line has a point for each game. */
const FEWEST_SESSIONS = 30;

function pointsOf({ ratings, sessions }: Curve) {
  const point = (x: number, title: string) => ({ x, y: ratings[x]!, title, text: `${ratings[x]}` });
  if (sessions.length < FEWEST_SESSIONS) return ratings.map((_, x) => point(x, sessions.find(([end]) => end >= x)![1]));
  const ends = sessions.map(([end, title]) => point(end, title));
  return ends[0]!.x ? [point(0, "The first game"), ...ends] : ends;
}

export function Rating() {
  const { data, failure } = useSection(report.value ? "news.rating" : null, {});
  useStored("rating", data);
  const curve = data === undefined ? last.value.rating : data;
  if (curve === null) return null;
  const more = report.value?.only_daily
    ? { href: hrefTo("progress"), label: "Your progress" }
    : { href: hrefTo("slump"), label: "Highs and lows" };
  const change = curve && (
    <span class={curve.change > 0 ? "good" : curve.change ? "bad" : ""}>{curve.change_text}</span>
  );
  return (
    <Card id="ratings" class="rating-line" title={curve?.title ?? "Rating"} aside={change} more={more}>
      {curve ? (
        <LineChart
          points={pointsOf(curve)}
          alternative={curve.text}
          xTicks={curve.dates.map(([x, label]) => ({ x, label }))}
        />
      ) : (
        <p class="small">{failure?.message}</p>
      )}
    </Card>
  );
}
