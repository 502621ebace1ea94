/** Two amounts side by side for each of several rows. It is text, so it needs no alternative. */
import type { ComponentChildren } from "preact";
import type { Bar } from "../python/contract";
import "./charts.css";

export interface Pair {
  label: string;
  /** Follows the label. */
  note?: ComponentChildren;
  bars: Bar[];
}

interface Props {
  pairs: Pair[];
  /** The label of the bar in each pair that the other is there to measure. */
  strong: string;
  /** Whether all the rows are in one unit, and so share a scale. */
  isOneScale?: boolean;
}

const longestOf = (pairs: Pair[]) => Math.max(...pairs.flatMap(({ bars }) => bars.map(({ value }) => value))) || 1;

export function PairedBars({ pairs, strong, isOneScale = false }: Props) {
  return (
    <dl class="pairs">
      {pairs.map((pair) => (
        <div key={pair.label}>
          <dt>
            {pair.label} {pair.note}
          </dt>
          {pair.bars.map(({ label, value, text }) => (
            <dd>
              <span>{label}</span>{" "}
              <span class="bar good" data-strong={label === strong}>
                <span style={{ width: `${(100 * value) / longestOf(isOneScale ? pairs : [pair])}%` }} />
              </span>
              <strong>{text}</strong>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
