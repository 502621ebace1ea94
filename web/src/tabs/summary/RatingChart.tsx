/** The rating after every game, with a dot where each session ended. */
import type { ChartConfiguration } from "chart.js";
import { ChartCanvas } from "../../lib/charts/ChartCanvas";
import type { Theme } from "../../lib/charts/theme";
import type { Curve } from "../../lib/python/contract";

function configure({ ratings, sessions }: Curve, theme: Theme): ChartConfiguration {
  const after = (game: number) => ({ x: game + 1, y: ratings[game]! });
  return {
    type: "line",
    data: {
      datasets: [
        {
          data: sessions.map(([last]) => after(last)),
          showLine: false,
          clip: false,
          backgroundColor: theme.accent,
          pointBorderWidth: 0,
          pointRadius: sessions.length > 150 ? 1.5 : 3,
          pointHoverRadius: 6,
        },
        { data: ratings.map((_, game) => after(game)), borderColor: theme.muted, borderWidth: 1, pointStyle: false },
      ],
    },
    options: {
      parsing: false,
      interaction: { mode: "nearest", axis: "x", intersect: false },
      scales: {
        x: {
          type: "linear",
          max: ratings.length,
          title: { display: true, text: "Game" },
          grid: { display: false },
          ticks: { maxTicksLimit: 7, maxRotation: 0, includeBounds: false },
        },
        y: { ticks: { maxTicksLimit: 6, format: { useGrouping: false } } },
      },
      plugins: {
        decimation: { enabled: true },
        tooltip: {
          displayColors: false,
          filter: (_, position) => position === 0,
          callbacks: {
            title: ([item]) => sessions.find(([last]) => last + 1 >= (item?.parsed.x ?? 0))?.[1],
            label: ({ parsed }) => `Rating ${parsed.y}`,
          },
        },
      },
    },
  };
}

export const RatingChart = ({ curve }: { curve: Curve }) => (
  <ChartCanvas data={curve} configure={configure} alternative={curve.text} heightPx={150} />
);
