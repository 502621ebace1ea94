/** Every month with a session, the newest on the right. A day is coloured by whether more games were won or lost. */
import { useState } from "preact/hooks";
import type { Month } from "../../../lib/python/contract";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, PageUp: -30, PageDown: 30 };

interface Props {
  /** Newest first. */
  months: Month[];
  chosen: string | null;
  onChoose: (day: string) => void;
}

export function Calendar({ months, chosen, onChoose }: Props) {
  const [focused, setFocused] = useState(chosen);
  const dates = months.flatMap(({ days }) => days.flatMap((day) => day?.date ?? [])).sort();
  // One stop for the Tab key. The arrow keys go from day to day.
  const stop = focused && dates.includes(focused) ? focused : dates.at(-1)!;

  function step(event: KeyboardEvent & { currentTarget: Element }) {
    const by = STEPS[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    const date = dates[Math.max(0, Math.min(dates.length - 1, dates.indexOf(stop) + by))]!;
    event.currentTarget.querySelector<HTMLElement>(`[value="${date}"]`)?.focus();
  }

  return (
    <figure class="chart">
      <div class="calendar" role="group" aria-label="Days on which you played" onKeyDown={step}>
        {months.map(({ name, first_weekday, days }) => (
          <div key={name} class="month" style={{ "--first": first_weekday + 1 }}>
            <h3>{name}</h3>
            {days.map((day, index) =>
              day ? (
                <button
                  value={day.date}
                  title={day.text}
                  aria-label={day.text}
                  aria-pressed={day.date === chosen}
                  data-net={Math.max(-2, Math.min(2, day.net))}
                  tabIndex={day.date === stop ? 0 : -1}
                  onFocus={() => setFocused(day.date)}
                  onClick={() => onChoose(day.date)}
                >
                  {index + 1}
                </button>
              ) : (
                <span aria-hidden="true">{index + 1}</span>
              ),
            )}
          </div>
        ))}
      </div>
      <figcaption class="calendar-key small">
        <span data-net="2" /> More won <span data-net="0" /> Even <span data-net="-2" /> More lost
      </figcaption>
    </figure>
  );
}
