/** Games by hour, round a 24-hour clock. A wedge's length is games played, and says nothing of results. */
import { arc } from "d3-shape";
import { Readout } from "../../../lib/charts/Plot";
import { useCursor } from "../../../lib/charts/useCursor";
import { count } from "../../../lib/count";
import type { Activity } from "../../../lib/python/contract";

const [HUB, RIM, LABELS] = [33, 82, 93];
const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const TURN = 2 * Math.PI;

const angleOf = (hour: number) => (TURN * hour) / 24;
const two = (hour: number) => String(hour).padStart(2, "0");
const hourAt = (x: number, y: number) => Math.floor(24 * (Math.atan2(x - 0.5, 0.5 - y) / TURN + 1)) % 24;

const wedge = (hour: number, outerRadius: number) =>
  arc()({ innerRadius: HUB, outerRadius, startAngle: angleOf(hour), endAngle: angleOf(hour + 1), padAngle: 0.02 })!;

/** It keeps its room until `activity` comes. */
export function HourDial({ activity }: { activity?: Activity | null }) {
  const cursor = useCursor(HOURS.length, hourAt);
  if (!activity) return <div class="dial" />;
  const games = HOURS.map((hour) => activity.games_by_hour.reduce((sum, day) => sum + day[hour]!, 0));
  const most = Math.max(...games);
  const readings = HOURS.map((hour) => ({ at: 0.5, title: `${two(hour)}:00`, text: count(games[hour]!, "game") }));
  const { busiest_hours: busiest } = activity;
  return (
    <div class="dial">
      <svg viewBox="-100 -100 200 200" role="img" aria-label={`Games by hour. ${activity.text}`} {...cursor.props}>
        {HOURS.map((hour) => (
          <g data-strong={cursor.index === null ? busiest.includes(hour) : cursor.index === hour}>
            <path class="dial-track" d={wedge(hour, RIM)} />
            {games[hour]! > 0 && <path d={wedge(hour, HUB + 1 + ((RIM - HUB - 1) * games[hour]!) / most)} />}
            {hour % 4 === 0 && (
              <text x={LABELS * Math.sin(angleOf(hour))} y={-LABELS * Math.cos(angleOf(hour))}>
                {two(hour)}
              </text>
            )}
          </g>
        ))}
        <text y="-9">play most</text>
        <text y="7" class="dial-hours">
          {two(busiest[0]!)}–{two(busiest.at(-1)! + 1)}
        </text>
      </svg>
      <Readout reading={readings[cursor.index ?? -1]} />
    </div>
  );
}
