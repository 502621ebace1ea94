/** What is left of each part of the limit. */
import type { Meter } from "../../lib/python/contract";

/** Up to so many games are drawn one by one. */
const MOST_PIPS = 20;

function Gauge({ left, size, counts_games }: Meter) {
  const fills = counts_games && size <= MOST_PIPS ? Array.from({ length: size }, (_, n) => +(n < left)) : [left / size];
  return (
    <span class="gauge" aria-hidden="true">
      {fills.map((fill, index) => (
        <span key={index} style={{ "--fill": `${100 * fill}%` }} />
      ))}
    </span>
  );
}

export function Meters({ meters }: { meters: Meter[] }) {
  return (
    <dl class="meters">
      {meters.map((meter) => (
        <div key={meter.label} data-spent={!meter.left}>
          <dt>{meter.label}</dt>
          <dd>
            <strong>{meter.figure}</strong> {meter.note}
            <Gauge {...meter} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
