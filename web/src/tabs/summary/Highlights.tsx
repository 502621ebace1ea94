/** The most useful of the player's habits, clock and strengths. */
import { useRef } from "preact/hooks";
import { scan } from "../../data/engine/state";
import { last, useStored } from "../../data/report/last";
import { useSection } from "../../data/report/state";
import type { Highlight } from "../../lib/python/contract";
import type { Anchor } from "../../lib/pages";
import { hrefTo } from "../../lib/route";
import { Notice } from "../../lib/ui/Notice";
import { Progress } from "../../lib/ui/Progress";
import "../shared/shared.css";
import { hasFix } from "./Fix";
import "./story.css";

const OPENINGS = { fix: "Fix", keep: "Keep", watch: "Worth a look", know: "Good to know" };

function Item({ highlight: { kind, title, text, anchor } }: { highlight: Highlight }) {
  return (
    <li class={`highlight card ${kind}`}>
      <h2>
        <a href={hrefTo(anchor as Anchor)}>
          <span>{OPENINGS[kind]}:</span> {title}
        </a>
      </h2>
      <p>{text}</p>
    </li>
  );
}

export function Highlights() {
  const { status, coverage } = scan.value;
  // The position to fix and how the player loses take two of the three places.
  const places = status === "running" || coverage?.games ? 1 : 3;
  const early = useSection("highlights.early", {});
  const isFull = !!early.data && early.data.length >= places;
  // The rest need games replayed, and the first board has the better claim on the library's time.
  const isDue = useRef(false);
  isDue.current ||= status !== "running" || hasFix();
  const final = useSection(isDue.current && !early.busy && !isFull ? "highlights.final" : null, {});
  const settled = isFull ? early.data : final.data;
  useStored("highlights", settled);
  const highlights = (settled ?? last.value.highlights ?? early.data ?? []).slice(0, places);
  const failure = early.failure ?? final.failure;
  return (
    <section id="highlights" class="stack" aria-label="Highlights" data-state={settled ? "done" : "loading"}>
      {highlights.length > 0 && (
        <ol class="stack unmarked">
          {highlights.map((highlight) => (
            <Item key={highlight.title} highlight={highlight} />
          ))}
        </ol>
      )}
      {failure && <Notice tone="problem" text={failure.message} />}
      {!failure && !settled && !highlights.length && <Progress label="Looking at your habits, clock and openings…" />}
    </section>
  );
}
