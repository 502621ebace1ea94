/** The player's clock and their opponents', move by move. */
import type { ChartConfiguration } from "chart.js";
import { ChartCanvas } from "../../lib/charts/ChartCanvas";
import type { Theme } from "../../lib/charts/theme";
import type { TimeLeft } from "../../lib/python/contract";

function clockFace(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

const heading = ({ move, games }: TimeLeft) => `Move ${move} (${games} games)`;

function configure(points: TimeLeft[], theme: Theme): ChartConfiguration {
  const line = (label: string, side: "own_s" | "opponent_s", colour: string) => ({
    label,
    data: points.map((point) => ({ x: point.move, y: point[side] })),
    borderColor: colour,
    backgroundColor: colour,
    pointRadius: 0,
  });
  return {
    type: "line",
    data: {
      datasets: [
        line("You", "own_s", theme.accent),
        { ...line("Opponents", "opponent_s", theme.muted), borderDash: [6, 4], borderWidth: 2 },
      ],
    },
    options: {
      interaction: { mode: "index", intersect: false },
      scales: {
        x: { type: "linear", title: { display: true, text: "Move" }, grid: { display: false } },
        y: { min: 0, ticks: { stepSize: 15, maxTicksLimit: 7, callback: (value) => clockFace(Number(value)) } },
      },
      plugins: {
        legend: { display: true, align: "end", labels: { boxHeight: 0 } },
        tooltip: {
          callbacks: {
            title: ([item]) => heading(points[item?.dataIndex ?? 0]!),
            label: ({ dataset, parsed }) => `${dataset.label}: ${clockFace(parsed.y ?? 0)}`,
          },
        },
      },
    },
  };
}

export function TimeLeftChart({ points }: { points: TimeLeft[] }) {
  const rows = points.map((at) => `${heading(at)}: you ${clockFace(at.own_s)}, opponents ${clockFace(at.opponent_s)}`);
  return (
    <figure>
      <p class="chart-title">Time left</p>
      <ChartCanvas data={points} configure={configure} alternative={["Time left", ...rows].join(". ")} />
      <figcaption class="small">
        On average, in the games that got that far: {points[0]!.games} at move {points[0]!.move}, {points.at(-1)!.games}{" "}
        at move {points.at(-1)!.move}.
      </figcaption>
    </figure>
  );
}
