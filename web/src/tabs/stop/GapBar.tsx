/** A view's measured gap and its range, either side of the player's usual score. */
import type { Estimate } from "../../lib/python/contract";

interface Props {
  gap: Estimate;
  /** The gap at either edge, which is the same for every row. */
  reach: number;
  alternative: string;
}

export function GapBar({ gap, reach, alternative }: Props) {
  const x = (value: number) => `${50 + (47 * value) / reach}%`;
  return (
    <svg class="gap-bar" role="img" aria-label={alternative}>
      <line class="axis" x1="0" x2="100%" y1="12" y2="12" />
      <line class="range" x1={x(gap.low)} x2={x(gap.high)} y1="12" y2="12" />
      <line class="usual" x1="50%" x2="50%" y1="0" y2="24" />
      <circle cx={x(gap.value)} cy="12" r="6" />
      <text y="37">worse</text>
      <text x="50%" y="37" text-anchor="middle">
        usual
      </text>
      <text x="100%" y="37" text-anchor="end">
        better
      </text>
    </svg>
  );
}
