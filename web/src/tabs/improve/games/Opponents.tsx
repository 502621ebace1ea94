/** The player beside their opponents, by phase of the game. */
import { useScanned } from "../../../data/engine/state";
import type { AreaLoss, Estimate } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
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

export function Opponents() {
  const { data } = useScanned("study.comparisons", {});
  if (!data?.losses.areas.length) return null;
  const { losses, blunders } = data;
  return (
    <Card id="points" topic="You and your opponents" headline={losses.comparison}>
      <div>
        <Disclosure summary="By phase of the game">
          <figure class="stack">
            <Bars areas={losses.areas} />
            <figcaption class="small">{losses.caption}</figcaption>
          </figure>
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
