import type { ComponentChildren } from "preact";
import type { Claim } from "../../lib/python/contract";
import { hrefTo } from "../../lib/route";
import { spanning } from "../../lib/ui/Card";
import "./verdict.css";

/** `children` are its chart and its caveats. */
export function VerdictCard({ verdict, children }: { verdict: Claim; children: ComponentChildren }) {
  return (
    <div {...spanning(5, `card titled verdict-card ${verdict.kind}`)}>
      <h1>{verdict.answer}</h1>
      {verdict.evidence && <p>{verdict.evidence}</p>}
      {children}
      {verdict.evidence && (
        <a class="more no-print" href={hrefTo("stop")}>
          All four charts
        </a>
      )}
    </div>
  );
}
