/** How the game stood and the time spent, move by move. A slider lies over both, for the finger and the keyboard. */
import type { GameView } from "../../../lib/python/contract";

interface Props {
  game: GameView;
  ply: number;
  onGo: (ply: number) => void;
}

const DOTTED = /^(great|mistake|blunder)$/;

export function Graph({ game: { moves, main_line, review }, ply, onGo }: Props) {
  const last = moves.length;
  const heights = review?.chances.map((chance, at) => `${at},${100 - chance}`).join(" ");
  const longest = Math.max(0, ...moves.map(({ spent_s }) => spent_s ?? 0));
  const frame = { viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none", "aria-hidden": true };
  const across = (at: number) => `${(100 * at) / last}%`;
  const [move, chance] = [moves[ply - 1], review?.chances[ply]];
  const words = [move?.name ?? "Start", chance !== undefined && `your chances ${Math.round(chance)}%`, move?.spent];
  return (
    <div class="review-graph">
      <div class="standing">
        <svg {...frame}>
          {heights && <polygon points={`0,100 ${heights} ${last},100`} />}
          <polyline class="level" points={`0,50 ${last},50`} />
          {heights && <polyline points={heights} />}
        </svg>
        <p>Your chances</p>
        {main_line.map(
          ({ mark }, at) =>
            DOTTED.test(mark ?? "") && (
              <span
                key={at}
                class={`mark-${mark} ${moves[at]!.is_own ? "" : "theirs"}`}
                style={{ left: across(at + 1), bottom: `${review!.chances[at + 1]}%` }}
              />
            ),
        )}
      </div>
      {longest > 0 && (
        <div class="spent">
          <svg {...frame}>
            {moves.map(({ spent_s, is_own }, at) => {
              const height = (50 * (spent_s ?? 0)) / longest;
              const [x, y] = [at + 0.1, is_own ? 50 - height : 50];
              return <rect key={at} class={is_own ? "own" : ""} x={x} y={y} width={0.9} height={height} />;
            })}
            <polyline class="level" points={`0,50 ${last},50`} />
          </svg>
          <p>Your time</p>
          <p class="theirs">Theirs</p>
        </div>
      )}
      <span class="now" style={{ left: across(ply) }} />
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={words.filter(Boolean).join(", ")}
        max={last}
        value={ply}
        onInput={({ currentTarget }) => onGo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
