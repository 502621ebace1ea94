/** Each chance to keep to a commitment, as a tick or a cross. */
import type { Track as Period } from "../../lib/python/contract";
import { Card } from "../../lib/ui/Card";
import { Icon } from "../../lib/ui/Icon";

const [TICK, CROSS] = ["m5 13 5 5 9-11", "M6 6l12 12M18 6 6 18"];

export function Track({ title, track: { kept, figure, caption } }: { title: string; track: Period }) {
  const inOrder = kept.map((isKept) => (isKept ? "kept" : "broken")).join(", ");
  return (
    <Card title={title} span={6} class="track">
      <p>
        <strong>{figure}</strong> {caption}
      </p>
      <div class="track-marks" role="img" aria-label={inOrder ? `Oldest first: ${inOrder}` : "None"}>
        {kept.map((isKept, index) => (
          <span key={index} data-kept={isKept}>
            <Icon path={isKept ? TICK : CROSS} />
          </span>
        ))}
        {!kept.length && <span />}
      </div>
    </Card>
  );
}
