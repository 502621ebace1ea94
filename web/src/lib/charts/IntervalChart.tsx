/** Rates with error bars against a dashed reference line, a row for each group. */
import type { ChartConfiguration, Plugin } from "chart.js";
import { count } from "../count";
import type { IntervalChart as IntervalChartData, Marker } from "../python/contract";
import { ChartCanvas } from "./ChartCanvas";
import type { Theme } from "./theme";

const ROW_PX = 38;
const LINE_PX = 14;
const FRAME_PX = 58;

const percent = (rate: number) => `${Math.round(100 * rate)}%`;
const range = ([low, high]: [number, number]) => `${percent(low)} to ${percent(high)}`;
const gamesOf = ({ games }: Marker) => count(games, "game");
const hasWidth = (interval: Marker["interval"]): interval is [number, number] =>
  !!interval && interval[0] < interval[1];

/** Lines short enough to leave a phone room for the bars. */
const wrapped = (label: string) => label.match(/\S.{0,16}(?=\s|$)|\S+/g) ?? [];

function describe(marker: Marker): string {
  if (marker.value === null) return "no games";
  const ranges = [
    hasWidth(marker.interval) && `range ${range(marker.interval)}`,
    hasWidth(marker.widened) && marker.widened[0] !== marker.interval?.[0] && `widened ${range(marker.widened)}`,
    marker.flagged && "stands out",
  ];
  return [`${percent(marker.value)} over ${gamesOf(marker)}`, ...ranges].filter(Boolean).join(", ");
}

/** The reference line and the bars, drawn under the markers. */
function backdrop({ markers, reference, reference_label }: IntervalChartData, theme: Theme): Plugin {
  return {
    id: "backdrop",
    beforeDatasetsDraw({ ctx, chartArea, scales, width }) {
      const x = (rate: number) => scales.x!.getPixelForValue(rate);
      const line = (from: [number, number], to: [number, number], colour: string, thickness: number) => {
        Object.assign(ctx, { strokeStyle: colour, lineWidth: thickness });
        ctx.beginPath();
        ctx.moveTo(...from);
        ctx.lineTo(...to);
        ctx.stroke();
      };
      ctx.save();
      markers.forEach(({ interval, widened, flagged }, row) => {
        const y = scales.y!.getPixelForValue(row);
        const colour = flagged ? theme.warn : theme.accent;
        if (widened) line([x(widened[0]), y], [x(widened[1]), y], colour, 1.5);
        for (const end of widened ?? []) line([x(end), y - 4], [x(end), y + 4], colour, 1.5);
        if (interval) line([x(interval[0]), y], [x(interval[1]), y], colour, 5);
      });
      ctx.setLineDash([4, 4]);
      line([x(reference), chartArea.top - 4], [x(reference), chartArea.bottom], theme.ink, 1.25);
      Object.assign(ctx, { font: `13px ${theme.font}`, fillStyle: theme.ink, textAlign: "center" });
      const half = ctx.measureText(reference_label).width / 2;
      ctx.fillText(reference_label, Math.max(half, Math.min(width - half, x(reference))), chartArea.top - 10);
      ctx.restore();
    },
  };
}

function configure(chart: IntervalChartData, theme: Theme): ChartConfiguration {
  const { markers } = chart;
  const rates = markers.flatMap((marker) => [marker.value ?? [], marker.interval ?? [], marker.widened ?? []].flat());
  const colours = markers.map(({ flagged }) => (flagged ? theme.warn : theme.accent));
  return {
    type: "line",
    data: {
      labels: markers.map((marker) => [...wrapped(marker.label), gamesOf(marker)]),
      datasets: [
        {
          data: markers.map(({ value }) => value),
          showLine: false,
          clip: false,
          pointStyle: markers.map(({ flagged }) => (flagged ? "rectRot" : "circle")),
          pointRadius: markers.map(({ flagged }) => (flagged ? 9 : 6)),
          pointHoverRadius: 9,
          pointBorderWidth: 2,
          pointBorderColor: colours,
          pointBackgroundColor: markers.map(({ interval }, row) => (interval ? colours[row]! : theme.surface)),
        },
      ],
    },
    options: {
      indexAxis: "y",
      layout: { padding: { top: 26, right: 8 } },
      interaction: { mode: "index", axis: "y", intersect: false },
      scales: {
        x: {
          suggestedMin: Math.max(0, Math.min(chart.reference - 0.06, ...rates)),
          suggestedMax: Math.min(1, Math.max(chart.reference + 0.06, ...rates)),
          ticks: { callback: (rate) => percent(Number(rate)), precision: 2, maxTicksLimit: 7, maxRotation: 0 },
          border: { display: false },
        },
        y: {
          offset: true,
          grid: { display: false },
          border: { display: false },
          ticks: { autoSkip: false, font: { size: 12 } },
        },
      },
      plugins: {
        tooltip: {
          displayColors: false,
          callbacks: {
            title: ([item]) => markers[item?.dataIndex ?? 0]!.label,
            label: ({ dataIndex }) => describe(markers[dataIndex]!).split(", "),
          },
        },
      },
    },
    plugins: [backdrop(chart, theme)],
  };
}

export function IntervalChart({ chart }: { chart: IntervalChartData }) {
  const rows = chart.markers.map((marker) => `${marker.label}: ${describe(marker)}`);
  const lines = Math.max(...chart.markers.map(({ label }) => wrapped(label).length));
  return (
    <figure>
      <p class="chart-title">{chart.title}</p>
      <ChartCanvas
        data={chart}
        configure={configure}
        alternative={[chart.title, chart.reference_label, ...rows].join(". ")}
        heightPx={FRAME_PX + (ROW_PX + LINE_PX * (lines - 1)) * chart.markers.length}
      />
      <figcaption class="small">{chart.caption}</figcaption>
    </figure>
  );
}
