/** Answers about the player: the leading ones in full, and the rest a line each. */
import type { Claim } from "../../lib/python/contract";
import { Disclosure } from "../../lib/ui/Disclosure";
import { Examples } from "./Examples";

const heading = ({ kind, question, answer }: Claim) => (kind === "too_few" ? `${question} ${answer}` : answer);

/** What was found or, where nothing was, the first question. */
function leading(claims: Claim[]): Claim[] {
  const found = claims.filter(({ kind }) => kind === "found");
  return found.length ? found : claims.slice(0, 1);
}

export function LeadingClaims({ claims }: { claims: Claim[] }) {
  return leading(claims).map((claim) => (
    <div key={claim.key} class="claim">
      <h3>{heading(claim)}</h3>
      <p>{claim.evidence}</p>
      <Examples links={claim.examples} />
    </div>
  ));
}

export function OtherClaims({ claims }: { claims: Claim[] }) {
  const others = claims.filter((claim) => !leading(claims).includes(claim));
  return others.map((claim) => (
    <Disclosure key={claim.key} class="quiet" summary={heading(claim)}>
      <p>{claim.evidence}</p>
      <Examples links={claim.examples} />
    </Disclosure>
  ));
}
