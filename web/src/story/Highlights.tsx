/** The three most useful things about this player, under the verdict. */
import { useSection } from "../report/state";
import { hrefWith } from "../route";
import { Pending } from "../ui/Pending";
import "./story.css";
import type { Highlight } from "./types";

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
  const answer = useSection<Highlight[]>("story.highlights");
  return (
    <section id="highlights" class="stack" aria-label="Highlights" aria-busy={answer.busy}>
      <Pending answer={answer} label="Looking at your habits, clock and openings…">
        {(highlights) => (
          <ol class="stack unmarked">
            {highlights.map((highlight) => (
              <Item key={highlight.title} highlight={highlight} />
            ))}
          </ol>
        )}
      </Pending>
      <p class="no-print">
        <a class="button primary" href={hrefWith({ tab: "tonight", at: "limit" })}>
          Set tonight’s limit
        </a>
      </p>
    </section>
  );
}
