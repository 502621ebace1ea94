/** The frame of a chart: its axes, and a readout that follows the pointer, a finger or the arrow keys. */
import type { ComponentChildren } from "preact";
import "./charts.css";
import { useCursor } from "./useCursor";

/** `at` runs from 0 at the left or the bottom to 1. */
export interface Tick {
  at: number;
  label: ComponentChildren;
}

/** A place along the chart that can be read out. */
export interface Reading {
  at: number;
  title: string;
  text: string;
}

interface Props {
  /** What the chart shows, for someone who cannot see it. */
  alternative: string;
  xTicks: Tick[];
  yTicks: Tick[];
  readings: Reading[];
  /** SVG marks, placed with `across` and `up`. */
  children: ComponentChildren;
}

export const across = (at: number) => `${100 * at}%`;
export const up = (at: number) => `${100 - 100 * at}%`;

/** It is at least `--plot-height` tall, and takes any room that its card has left. */
export function Plot({ alternative, xTicks, yTicks, readings, children }: Props) {
  const distances = (x: number) => readings.map(({ at }) => Math.abs(at - x));
  const cursor = useCursor(readings.length, (x) => distances(x).indexOf(Math.min(...distances(x))));
  const reading = readings[cursor.index ?? -1];
  return (
    <div class="plot" style={{ "--ticks": xTicks.length }}>
      <div class="plot-area">
        <svg role="img" aria-label={alternative} {...cursor.props}>
          {yTicks.map(({ at, label }) => (
            <g class="plot-grid">
              <line x1="0" x2="100%" y1={up(at)} y2={up(at)} />
              <text x="-6" y={up(at)}>
                {label}
              </text>
            </g>
          ))}
          {reading && <line class="plot-cursor" x1={across(reading.at)} x2={across(reading.at)} y1="0" y2="100%" />}
          <g aria-hidden="true">{children}</g>
        </svg>
        <Readout reading={reading} />
      </div>
      <div class="plot-ticks" aria-hidden="true">
        {xTicks.map(({ at, label }) => (
          <span style={{ marginLeft: across(at) }}>{label}</span>
        ))}
      </div>
    </div>
  );
}

/** It stands above its positioned parent, and slides so that it never passes either edge. */
export function Readout({ reading }: { reading?: Reading }) {
  const style = reading && { left: across(reading.at), translate: across(-reading.at) };
  return (
    <p class="readout" aria-live="polite" style={style}>
      {reading && <strong>{reading.title}</strong>} {reading?.text}
    </p>
  );
}
