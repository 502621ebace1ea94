import { Disclosure } from "../ui/Disclosure";
import { Examples } from "./Examples";
import type { Claim } from "./types";

/** What was found, in full. */
export function Found({ claims }: { claims: Claim[] }) {
  const found = claims.filter(({ kind }) => kind === "found");
  return found.map(({ key, answer, evidence, examples }) => (
    <div key={key} class="claim">
      <h3>{answer}</h3>
      <p>{evidence}</p>
      <Examples links={examples} />
    </div>
  ));
}

/** The other questions, a line each. */
export function NotFound({ claims }: { claims: Claim[] }) {
  const others = claims.filter(({ kind }) => kind !== "found");
  return others.map(({ key, kind, question, answer, evidence, examples }) => (
    <Disclosure key={key} class="quiet" summary={kind === "too_few" ? `${question} ${answer}` : answer}>
      <p>{evidence}</p>
      <Examples links={examples} />
    </Disclosure>
  ));
}
