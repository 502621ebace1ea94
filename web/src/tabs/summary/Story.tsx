/** The detail on Summary. Each part is fetched and worked out only when it is opened. */
import { Disclosure } from "../../lib/ui/Disclosure";
import { lazy } from "../../lib/ui/lazy";
import "../shared/shared.css";
import "./story.css";

const PARTS = [
  { id: "habits", title: "Your habits", Part: lazy(async () => (await import("./Habits")).Habits) },
  { id: "clock", title: "Your clock", Part: lazy(async () => (await import("./Clock")).Clock) },
  { id: "slump", title: "Is this slump normal?", Part: lazy(async () => (await import("./Slump")).Slump) },
  { id: "sessions", title: "Your sessions", Part: lazy(async () => (await import("./Sessions")).Sessions) },
];

export function Story() {
  return (
    <section class="story stack" aria-label="More about your play">
      {PARTS.map(({ id, title, Part }) => (
        <Disclosure key={id} id={id} class="card" summary={<h2>{title}</h2>}>
          <Part />
        </Disclosure>
      ))}
    </section>
  );
}
