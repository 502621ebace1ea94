/** Counts as columns. */
import { scaleLinear } from "d3-scale";
import type { Bar } from "../python/contract";
import { across, Plot, up } from "./Plot";

const FILL = 0.68;

export function ColumnChart({ title, columns }: { title: string; columns: Bar[] }) {
  const y = scaleLinear([0, Math.max(1, ...columns.map(({ value }) => value))], [0, 1]);
  const [step, ticks] = [1 / columns.length, y.ticks(3).filter(Number.isInteger)];
  const placed = columns.map((column, index) => ({ ...column, at: (index + 0.5) * step }));
  return (
    <figure class="chart">
      <Plot
        alternative={[title, ...columns.map(({ label, text }) => `${label}: ${text}`)].join(". ")}
        xTicks={placed}
        yTicks={ticks.map((tick) => ({ at: y(tick), label: tick.toLocaleString("en") }))}
        readings={placed.map(({ at, label, text }) => ({ at, title: label, text }))}
      >
        {placed.map(({ at, value }) => (
          <rect
            class="column"
            x={across(at - (FILL * step) / 2)}
            y={up(y(value))}
            width={across(FILL * step)}
            height={across(y(value))}
            rx="3"
          />
        ))}
      </Plot>
      <figcaption class="small">{title}</figcaption>
    </figure>
  );
}
