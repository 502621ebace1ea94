/** The start page, around the form. */
import type { ComponentChildren } from "preact";
import { go } from "../../data/sources/navigate";
import { lazy } from "../../lib/ui/lazy";
import "./start.css";

const Preview = lazy(async () => (await import("./Preview")).Preview, { optional: true });

const OFFERS = {
  "When to stop": "Most losing streaks are luck. You get a rule only when your own games back it up.",
  "Why you lost": "The move that decided each loss, on a board, with the reason in words.",
  "What to study": "Five positions a day from your own mistakes, and a plan for the week.",
  "Free and private": "No sign-up. The analysis runs in this browser, and we never see your name.",
};

/** The form keeps its place in the tree whether or not the start page is `shown` around it. */
export function Start({ shown, children }: { shown: boolean; children: ComponentChildren }) {
  return (
    <div class={shown ? "start" : "contents"}>
      {shown && (
        <div class="pitch">
          <h1>
            Know when to stop. <br />
            Know what to study.
          </h1>
          <p>Type your Chess.com or Lichess name. In a minute, see why you lost and what your evenings look like.</p>
        </div>
      )}
      {children}
      {shown && (
        <>
          <div class="start-preview">
            <div class="preview-cards" aria-hidden="true" inert>
              <Preview />
            </div>
            <p class="row small">
              An example of what you get.
              <button onClick={() => go({ sample: "1" })}>Try a sample player</button>
            </p>
          </div>
          <dl class="offers">
            {Object.entries(OFFERS).map(([title, text]) => (
              <div key={title}>
                <dt>{title}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </div>
  );
}
