/** The three most useful things about this player, under the verdict. */
import { useReviewedVersion } from "../../data/engine/state";
import { useSection } from "../../data/report/state";
import type { Highlight } from "../../lib/python/contract";
import { useCall } from "../../lib/python/useCall";
import { hrefWith } from "../../lib/route";
import { Notice } from "../../lib/ui/Notice";
import { Progress } from "../../lib/ui/Progress";
import "../shared/shared.css";
import { LimitButton } from "./LimitButton";
import "./story.css";

const OPENINGS = { fix: "Fix", keep: "Keep", watch: "Watch", know: "Good to know" };

function Item({ highlight: { kind, title, text, tab, anchor } }: { highlight: Highlight }) {
  return (
    <li class={`highlight card ${kind}`}>
      <h2>
        <a href={hrefWith({ tab: tab === "summary" ? null : tab, at: anchor })}>
          <span>{OPENINGS[kind]}:</span> {title}
        </a>
      </h2>
      <p>{text}</p>
    </li>
  );
}

export function Highlights() {
  const early = useSection("highlights.early", {});
  const version = useReviewedVersion();
  const final = useCall(early.busy ? null : "highlights.final", {}, version);
  const highlights = final.data ?? early.data ?? [];
  const failure = early.failure ?? final.failure;
  return (
    <section id="highlights" class="stack" aria-label="Highlights">
      {highlights.length > 0 && (
        <ol class="stack unmarked">
          {highlights.map((highlight) => (
            <Item key={highlight.title} highlight={highlight} />
          ))}
        </ol>
      )}
      {failure && <Notice tone="problem" text={failure.message} />}
      {!failure && !final.data && <Progress label="Looking at your habits, clock and openings…" />}
      <LimitButton />
    </section>
  );
}
