/** Where the points go. */
import type { AreaLoss, Estimate, Results } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import { DataTable } from "../../../lib/ui/DataTable";
import { Disclosure } from "../../../lib/ui/Disclosure";

function Bar({ who, loss, text, scale }: { who: string; loss: Estimate; text: string; scale: number }) {
  const share = (value: number) => `${(100 * value) / scale}%`;
  return (
    <dd class="loss">
      <span>{who}</span>
      <span class="loss-track" aria-hidden="true">
        <span class="loss-bar" style={{ width: share(loss.value) }} />
        <span class="loss-range" style={{ left: share(loss.low), width: share(loss.high - loss.low) }} />
      </span>
      <span>{text}</span>
    </dd>
  );
}

function Bars({ areas }: { areas: AreaLoss[] }) {
  const scale = Math.max(1, ...areas.flatMap(({ own, opponents }) => [own.high, opponents.high]));
  return (
    <dl class="losses">
      {areas.map((area) => (
        <div key={area.label}>
          <dt>{area.label}</dt>
          <Bar who="You" loss={area.own} text={area.own_text} scale={scale} />
          <Bar who="Opponents" loss={area.opponents} text={area.opponents_text} scale={scale} />
        </div>
      ))}
    </dl>
  );
}

export function Points({ results: { losses, kinds, blunders } }: { results: Results }) {
  return (
    <Card id="points" topic="Where the points go" headline={losses.headline}>
      <p>{losses.comparison}</p>
      {losses.areas.length > 0 && (
        <figure class="stack">
          <Bars areas={losses.areas} />
          <figcaption class="small">{losses.caption}</figcaption>
        </figure>
      )}
      <p>{kinds.claim.answer}</p>
      <div>
        <Disclosure summary="Kinds of mistake">
          <DataTable table={kinds.table} />
        </Disclosure>
        <Disclosure summary="Blunders late in a session and after a loss">
          {blunders.claims.map(({ key, question, answer, evidence }) => (
            <p key={key}>
              <strong>{question}</strong> {answer} {evidence}
            </p>
          ))}
        </Disclosure>
        <Disclosure summary="How sure is this?">
          <p>{losses.method}</p>
          <p>{blunders.method}</p>
        </Disclosure>
      </div>
    </Card>
  );
}
