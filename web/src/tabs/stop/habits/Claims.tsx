/** Answers about the player: what was found in full, then one ticked list of what was not. */
import type { Claim } from "../../../lib/python/contract";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Examples } from "../../shared/Examples";

const ofKind = (claims: Claim[], wanted: Claim["kind"]) => claims.filter(({ kind }) => kind === wanted);

export function FoundClaims({ claims }: { claims: Claim[] }) {
  return ofKind(claims, "found").map((claim) => (
    <div key={claim.key} class="claim">
      <h3>{claim.answer}</h3>
      <p>{claim.evidence}</p>
      <Examples links={claim.examples} />
    </div>
  ));
}

export function ClearedClaims({ claims }: { claims: Claim[] }) {
  const [cleared, open] = [ofKind(claims, "not_found"), ofKind(claims, "too_few")];
  return (
    <>
      {cleared.length > 0 && (
        <ul class="cleared unmarked">
          {cleared.map(({ key, answer }) => (
            <li key={key}>{answer}</li>
          ))}
        </ul>
      )}
      {open.length > 0 && (
        <p class="small">{open.length === claims.length ? "These" : "The other"} checks need more games.</p>
      )}
    </>
  );
}

/** Every claim's figures and range. */
export function HowSure({ claims, method }: { claims: Claim[]; method: string }) {
  return (
    <Disclosure summary="How sure is this?">
      {claims.map(({ key, question, evidence, sure }) => (
        <p key={key}>
          <strong>{question}</strong> {evidence} {sure}
        </p>
      ))}
      <p class="small">{method}</p>
    </Disclosure>
  );
}
