/** Accuracy, blunders and conversion over time. The card keeps its size while the scan fills it. */
import { scan, useScanned } from "../../../data/engine/state";
import { LineChart } from "../../../lib/charts/LineChart";
import type { Trend } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import "./progress.css";

const percent = (rate: number) => `${Math.round(100 * rate)}%`;

function Line({ trend: { metric, title, figure, verdict, caption, mean, axis, points } }: { trend: Trend }) {
  return (
    <figure class="trend chart" data-metric={metric}>
      <h3>
        {title} <strong class={["bad", "", "good"][verdict + 1]}>{figure}</strong>
      </h3>
      {points.length > 0 && (
        <LineChart
          points={points.map((point) => ({ ...point, other: mean }))}
          alternative={[title, ...points.map((point) => `${point.title}: ${point.text}`)].join(". ")}
          xTicks={[points[0]!, points.at(-1)!].map(({ x, tick }) => ({ x, label: tick }))}
          format={metric === "converted" ? percent : undefined}
          includes={axis}
        />
      )}
      <figcaption class="small">{caption}</figcaption>
    </figure>
  );
}

export function Trends({ span }: { span: number }) {
  const { data, failure } = useScanned("progress.trends", {});
  const trends = data?.trends ?? [];
  const waiting = {
    running: "Accuracy, blunders and won positions follow once the scan has read your losses…",
    paused: "Accuracy, blunders and won positions need the scan of your wins and losses alike.",
    done: data?.basis,
  }[scan.value.status];
  return (
    <Card id="trends" title="Trends" aside={trends.length > 0 && data!.basis} span={span}>
      <div class="trends">
        {trends.map((trend) => (
          <Line key={trend.metric} trend={trend} />
        ))}
        {!trends.length && <p class="small">{failure?.message ?? waiting}</p>}
      </div>
    </Card>
  );
}
