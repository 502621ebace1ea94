/** Amounts as a list of labelled bars. It is text, so it needs no alternative. */
import type { Bar as Labelled } from "../python/contract";
import "./charts.css";

/** Without `text`, the value is printed as it is. */
type Bar = Omit<Labelled, "text"> & { text?: string };

interface Props<T extends Bar> {
  bars: T[];
  /** Without it, the longest bar is the one that stands out. */
  isStrong?: (bar: T) => boolean;
  tone?: "good" | "bad";
  /** A value to draw a dashed line at. */
  mark?: number;
  onPress?: (bar: T) => void;
}

export function Bars<T extends Bar>({ bars, isStrong, tone = "good", mark, onPress }: Props<T>) {
  const longest = Math.max(...bars.map(({ value }) => value));
  const share = (value: number) => `${(100 * value) / (Math.max(longest, 1.1 * (mark ?? 0)) || 1)}%`;
  const cells = (bar: T) => (
    <>
      <span>{bar.label}</span>{" "}
      <span class={`bar ${tone}`} data-strong={isStrong?.(bar) ?? bar.value === longest}>
        <span style={{ width: share(bar.value) }} />
        {mark !== undefined && <span class="bar-mark" style={{ left: share(mark) }} />}
      </span>
      <strong>{bar.text ?? bar.value.toLocaleString("en")}</strong>
    </>
  );
  return (
    <ul class="bars unmarked">
      {bars.map((bar) => (
        <li key={bar.label}>
          {onPress ? <button onClick={() => onPress(bar)}>{cells(bar)}</button> : <div>{cells(bar)}</div>}
        </li>
      ))}
    </ul>
  );
}
