/** The same week spent on each focus, against the mark. */
import type { ChartConfiguration } from "chart.js";
import { ChartCanvas } from "../../../lib/charts/ChartCanvas";
import type { Theme } from "../../../lib/charts/theme";
import type { Result } from "../../../lib/python/contract";

function configure({ focuses, mark }: Result, theme: Theme): ChartConfiguration {
  return {
    type: "bar",
    data: {
      labels: focuses.map(({ label, text }) => [label, text]),
      datasets: [
        {
          data: focuses.map(({ value }) => value),
          backgroundColor: theme.accent,
          borderRadius: 4,
          maxBarThickness: 56,
        },
      ],
    },
    options: {
      events: [],
      scales: { x: { grid: { display: false } }, y: { suggestedMax: mark * 1.2, ticks: { maxTicksLimit: 6 } } },
    },
    plugins: [
      {
        id: "mark",
        afterDatasetsDraw({ ctx, chartArea, scales }) {
          const y = scales.y!.getPixelForValue(mark);
          ctx.save();
          Object.assign(ctx, { strokeStyle: theme.ink, lineWidth: 1.25 });
          ctx.setLineDash([4, 4]);
          ctx.beginPath();
          ctx.moveTo(chartArea.left, y);
          ctx.lineTo(chartArea.right, y);
          ctx.stroke();
          ctx.restore();
        },
      },
    ],
  };
}

export function FocusChart({ result }: { result: Result }) {
  const scores = result.focuses.map(({ label, text }) => `${label} ${text}`).join(", ");
  return (
    <figure>
      <ChartCanvas data={result} configure={configure} alternative={`Study scores: ${scores}`} heightPx={200} />
      <figcaption class="small">The same hours on each focus. The dashed line is the mark of {result.mark}.</figcaption>
    </figure>
  );
}
