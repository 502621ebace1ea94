import type { Today } from "../../lib/python/contract";
import "./practising.css";

/** This week's days, filled where the player practised. It keeps its room until `today`, from `useToday`, is known. */
export function PracticeWeek({ today }: { today: Today | undefined }) {
  const week = today?.week ?? [];
  const practised = week.filter((day) => day.is_practised).map((day) => day.name);
  return (
    <div class="practice-week" role="img" aria-label={`Days practised this week: ${practised.join(", ") || "none"}`}>
      {week.map(({ name, is_practised, is_today }) => (
        <span key={name} title={name} data-practised={is_practised} data-today={is_today}>
          {name[0]}
        </span>
      ))}
    </div>
  );
}
