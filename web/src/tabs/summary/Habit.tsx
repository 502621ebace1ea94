/** The habit or the clock that is most worth fixing, if there is one. It comes last, so that its arrival moves no card. */
import { useRef } from "preact/hooks";
import { scan } from "../../data/engine/state";
import { last, useStored } from "../../data/report/last";
import { report, useSection } from "../../data/report/state";
import type { Anchor } from "../../lib/pages";
import { hrefTo } from "../../lib/route";
import { hasFix } from "./Fix";

export function Habit() {
  // The first board has the better claim on the library's time.
  const isDue = useRef(false);
  isDue.current ||= scan.value.status !== "running" || hasFix();
  const { data } = useSection(isDue.current && report.value ? "news.habit" : null, {});
  useStored("habit", data);
  const habit = data === undefined ? last.value.habit : data;
  if (!habit) return null;
  return (
    <section id="habit" class="card warns habit-to-fix" aria-label="Worth fixing">
      <h2>Fix: {habit.title}</h2>
      <p>{habit.text}</p>
      <a class="more no-print" href={hrefTo(habit.anchor as Anchor)}>
        See why
      </a>
    </section>
  );
}
