/** Scores with their ranges against a dashed reference line, a column for each group. */
import { scaleLinear } from "d3-scale";
import { count } from "../count";
import type { IntervalChart as IntervalChartData, Marker } from "../python/contract";
import { across, Plot, up } from "./Plot";

/** The axis reaches at least this far either side of the reference, so that noise is not drawn as a cliff. */
const LEAST_REACH = 0.1;

const percent = (rate: number) => `${Math.round(100 * rate)}%`;
const range = ([low, high]: [number, number]) => `${percent(low)} to ${percent(high)}`;
const gamesOf = ({ games }: Marker) => count(games, "game");
const hasWidth = (interval: Marker["interval"]): interval is [number, number] =>
  !!interval && interval[0] < interval[1];

function describe(marker: Marker): string {
  if (marker.value === null) return "no games";
  const ranges = [
    hasWidth(marker.interval) && `range ${range(marker.interval)}`,
    hasWidth(marker.widened) && marker.widened[0] !== marker.interval?.[0] && `widened ${range(marker.widened)}`,
    marker.flagged && "stands out",
  ];
  return [`${percent(marker.value)} over ${gamesOf(marker)}`, ...ranges].filter(Boolean).join(", ");
}

function Mark({ marker, x, y }: { marker: Marker; x: string; y: (rate: number) => string }) {
  const { value, interval, widened, flagged } = marker;
  if (value === null) return null;
  return (
    <g class={`marker ${flagged ? "bad" : "good"}`} data-hollow={!interval}>
      {widened && <line class="widened" x1={x} x2={x} y1={y(widened[0])} y2={y(widened[1])} />}
      {interval && <line class="interval" x1={x} x2={x} y1={y(interval[0])} y2={y(interval[1])} />}
      <svg x={x} y={y(value)}>
        {flagged ? <path d="M0-7 7 0 0 7-7 0z" /> : <circle r="5.5" />}
      </svg>
    </g>
  );
}

/** With `captioned` it has its title, the widened ranges and the way to read them. */
export function IntervalChart({ chart, captioned = false }: { chart: IntervalChartData; captioned?: boolean }) {
  const { title, caption, reference, reference_label } = chart;
  const markers = chart.markers.map((marker) => (captioned ? marker : { ...marker, widened: null }));
  const shown = markers.flatMap(({ value, interval, widened }) => [value ?? [], interval ?? [], widened ?? []].flat());
  const [low, high] = [Math.min(reference - LEAST_REACH, ...shown), Math.max(reference + LEAST_REACH, ...shown)];
  const y = scaleLinear([Math.max(0, low - 0.01), Math.min(1, high + 0.01)], [0, 1]);
  const x = (index: number) => (index + 0.5) / markers.length;
  const rows = markers.map((marker) => `${marker.label}: ${describe(marker)}`);
  return (
    <figure class="chart">
      <div class="chart-key">
        {captioned && <h2>{title}</h2>}
        <p class="dashed">{reference_label}</p>
      </div>
      <Plot
        alternative={[title, reference_label, ...rows].join(". ")}
        xTicks={markers.map(({ label, tick }, index) => ({ at: x(index), label: tick || label }))}
        yTicks={y.ticks(3).map((rate) => ({ at: y(rate), label: percent(rate) }))}
        readings={markers.map((marker, index) => ({ at: x(index), title: marker.label, text: describe(marker) }))}
      >
        <line class="reference" x1="0" x2="100%" y1={up(y(reference))} y2={up(y(reference))} />
        {markers.map((marker, index) => (
          <Mark marker={marker} x={across(x(index))} y={(rate) => up(y(rate))} />
        ))}
      </Plot>
      {captioned && <figcaption class="small">{caption}</figcaption>}
    </figure>
  );
}
