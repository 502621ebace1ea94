/** The detail on Summary. Each part is fetched and worked out only when it is opened. */
import type { Report } from "../../data/report/state";
import { Disclosure } from "../../lib/ui/Disclosure";
import { lazy } from "../../lib/ui/lazy";
import "../shared/shared.css";
import { Counted } from "./Counted";
import "./story.css";

const PARTS = [
  { id: "habits", title: "Habits", Part: lazy(async () => (await import("./Habits")).Habits) },
  { id: "clock", title: "Clock", Part: lazy(async () => (await import("./Clock")).Clock) },
  { id: "slump", title: "Slumps", Part: lazy(async () => (await import("./Slump")).Slump) },
  { id: "sessions", title: "Sessions", Part: lazy(async () => (await import("./Sessions")).Sessions) },
];

export function Story({ report }: { report: Report }) {
  return (
    <section class="story stack" aria-label="More about your play">
      {!report.only_daily &&
        PARTS.map(({ id, title, Part }) => (
          <Disclosure key={id} id={id} class="card" summary={<h2>{title}</h2>}>
            <Part />
          </Disclosure>
        ))}
      <Counted report={report} />
    </section>
  );
}
