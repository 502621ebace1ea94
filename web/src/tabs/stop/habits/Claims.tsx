/** Answers about the player. What was found gets a card, and every check stands in the method. */
import { Bars } from "../../../lib/charts/Bars";
import type { Bar, Claim } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Examples } from "../../shared/Examples";

/** Without a finding, its title is the question, so that no gap is passed off as one. */
export function ClaimCard({ claim, bars, span = 6 }: { claim: Claim; bars?: Bar[]; span?: number }) {
  const isFound = claim.kind === "found";
  return (
    <Card title={isFound ? claim.answer : claim.question} span={span}>
      {bars && <Bars bars={bars} isStrong={(bar) => isFound && bar === bars[0]} />}
      <p>
        {claim.evidence} {!isFound && claim.answer}
      </p>
      {isFound && <Examples links={claim.examples} />}
    </Card>
  );
}

export function HowSure({ claims, method }: { claims: Claim[]; method: string }) {
  return (
    <Disclosure summary={`All ${claims.length} checks, and how sure they are`}>
      {claims.map(({ key, question, answer, evidence, sure }) => (
        <p key={key}>
          <strong>{question}</strong> {answer} {evidence} {sure}
        </p>
      ))}
      <p class="small">{method}</p>
    </Disclosure>
  );
}
