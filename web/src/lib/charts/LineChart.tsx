/** One or two lines over a common axis. */
import { scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";
import { across, Plot, up } from "./Plot";

export interface Point {
  x: number;
  y: number;
  /** The value that `y` is set against, drawn dashed. Give it for every point or for none. */
  other?: number;
  title: string;
  text: string;
}

interface Props {
  /** In order of `x`. */
  points: Point[];
  alternative: string;
  xTicks: { x: number; label: string }[];
  format?: (y: number) => string;
  /** Values that the vertical axis takes in, whatever the points are. */
  includes?: number[];
}

const MOST_DOTS = 24;

export function LineChart({ points, alternative, xTicks, format = String, includes = [] }: Props) {
  const values = [...includes, ...points.flatMap(({ y, other }) => [y, other ?? y])];
  const x = scaleLinear([points[0]?.x ?? 0, points.at(-1)?.x ?? 1], [0, 1]);
  const y = scaleLinear([Math.min(...values), Math.max(...values)], [0, 1]).nice(3);
  const path = (value: (point: Point) => number) =>
    points.map((point): [number, number] => [1000 * x(point.x), 1000 - 1000 * y(value(point))]);
  const own = path((point) => point.y);
  return (
    <Plot
      alternative={alternative}
      xTicks={xTicks.map((tick) => ({ at: x(tick.x), label: tick.label }))}
      yTicks={y.ticks(3).map((tick) => ({ at: y(tick), label: format(tick) }))}
      readings={points.map(({ title, text, ...point }) => ({ at: x(point.x), title, text }))}
    >
      <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" class="lines">
        <path
          class="under"
          d={
            area()
              .y0(1000)
              .y1(([, height]) => height)(own) ?? ""
          }
        />
        {points[0]?.other !== undefined && <path class="other" d={line()(path((point) => point.other!)) ?? ""} />}
        <path d={line()(own) ?? ""} />
      </svg>
      {points.slice(points.length > MOST_DOTS ? -1 : 0).map((point) => (
        <circle class="line-dot" cx={across(x(point.x))} cy={up(y(point.y))} r="3.5" />
      ))}
    </Plot>
  );
}
