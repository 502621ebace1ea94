import type { ComponentChildren } from "preact";
import type { Claim } from "../../lib/python/contract";
import { hrefWith } from "../../lib/route";
import "./verdict.css";

/** `children` are its caveats. */
export function VerdictCard({ verdict, children }: { verdict: Claim; children: ComponentChildren }) {
  return (
    <div class={`verdict-card ${verdict.kind}`}>
      <h1>{verdict.answer}</h1>
      {verdict.evidence && (
        <p class="verdict-detail">
          {verdict.evidence}{" "}
          <a class="no-print" aria-label="Why? See the evidence" href={hrefWith({ tab: "stop", at: null })}>
            Why?
          </a>
        </p>
      )}
      {children}
    </div>
  );
}
