/** The player's clock and their opponents', move by move. */
import { LineChart } from "../../../lib/charts/LineChart";
import type { TimeLeft } from "../../../lib/python/contract";

function clockFace(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function TimeLeftChart({ points }: { points: TimeLeft[] }) {
  const drawn = points.map(({ move, games, own_s, opponent_s }) => ({
    x: move,
    y: own_s / 60,
    other: opponent_s / 60,
    title: `Move ${move} (${games} games)`,
    text: `you ${clockFace(own_s)}, opponents ${clockFace(opponent_s)}`,
  }));
  return (
    <figure class="chart">
      <div class="chart-key">
        <p>You</p>
        <p class="dashed">Opponents</p>
      </div>
      <LineChart
        points={drawn}
        alternative={["Time left", ...drawn.map(({ title, text }) => `${title}: ${text}`)].join(". ")}
        xTicks={points.filter(({ move }) => move % 15 === 0).map(({ move }) => ({ x: move, label: `Move ${move}` }))}
        format={(minutes) => clockFace(60 * minutes)}
        includes={[0]}
      />
      <figcaption class="small">
        On average, in the games that got that far: {points[0]!.games} at move {points[0]!.move}, {points.at(-1)!.games}{" "}
        at move {points.at(-1)!.move}.
      </figcaption>
    </figure>
  );
}
