/** Games by weekday and hour. A bigger dot means more games. */
import type { Activity } from "../../../lib/python/contract";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const HOURS = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, "0"));

export function WeekMap({ activity }: { activity: Activity }) {
  const most = Math.max(...activity.games_by_hour.flat());
  return (
    <table class="week-map">
      <caption class="small">Games by weekday and hour. The biggest dot is {most.toLocaleString("en")}.</caption>
      <thead>
        <tr>
          <td />
          {HOURS.map((hour, index) => (
            <th key={hour} scope="col">
              <span class={index % 3 ? "visually-hidden" : undefined}>{hour}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {activity.games_by_hour.map((hours, day) => (
          <tr key={day}>
            <th scope="row">{WEEKDAYS[day]}</th>
            {hours.map((games, hour) => (
              <td key={hour} title={`${WEEKDAYS[day]} ${HOURS[hour]}:00: ${games}`}>
                <span class="dot" style={{ scale: String(Math.sqrt(games / most)) }} />
                <span class="visually-hidden">{games}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
