/** How the game stood, and both clocks, move by move. A slider lies over it, for the finger and the keyboard. */
import type { ViewedGame } from "../../../lib/python/contract";

interface Props {
  game: ViewedGame;
  ply: number;
  onGo: (ply: number) => void;
}

/** Heights run from 0 to 100. */
const line = (heights: number[]) => heights.map((height, at) => `${at},${100 - height}`).join(" ");

export function Graph({ game: { steps, moments }, ply, onGo }: Props) {
  const [last, step] = [steps.length - 1, steps[ply]!];
  const chances = steps.flatMap(({ chances }) => chances ?? []);
  const clocks = steps.flatMap(({ clocks_s }) => (clocks_s ? [clocks_s] : []));
  const most = Math.max(1, ...clocks.flat());
  const frame = { viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none", "aria-hidden": true };
  const across = (at: number) => `${(100 * at) / last}%`;
  return (
    <div class="graph">
      <p class="small">How you stood: higher is better</p>
      <div class="graph-chances">
        <svg {...frame}>
          {chances.length > 0 && <polygon points={`0,100 ${line(chances)} ${last},100`} />}
          <polyline class="level" points={`0,50 ${last},50`} />
          <polyline points={line(chances)} />
        </svg>
        {moments.map(({ ply, own }) => (
          <span key={ply} class={own ? "own" : ""} style={{ left: across(ply + 1), bottom: `${chances[ply + 1]}%` }} />
        ))}
      </div>
      {clocks.length > 0 && (
        <>
          <p class="small">Time left: yours solid, your opponent’s dashed</p>
          <svg class="graph-clocks" {...frame}>
            <polyline class="theirs" points={line(clocks.map((pair) => (100 * pair[1]) / most))} />
            <polyline points={line(clocks.map((pair) => (100 * pair[0]) / most))} />
          </svg>
        </>
      )}
      <span class="graph-now" style={{ left: across(ply) }} />
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`${step.frame.label}. ${step.assessment}`}
        max={last}
        value={ply}
        onInput={({ currentTarget }) => onGo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
