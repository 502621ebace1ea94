import { useSection } from "../../data/report/state";
import { Disclosure } from "../../lib/ui/Disclosure";
import { Pending } from "../../lib/ui/Pending";
import { Examples } from "./Examples";
import { RatingChart } from "./RatingChart";
import type { Curve, Slump as SlumpData } from "./types";

interface Section {
  slump: SlumpData;
  curve: Curve;
  how_sure: string;
}

function Lows({ slump, curve, how_sure }: Section) {
  return (
    <>
      <h3>{slump.answer}</h3>
      <RatingChart curve={curve} />
      <dl class="stack">
        {slump.lows.map(({ key, label, text, examples }) => (
          <div key={key}>
            <dt class="chart-title">{label}</dt>
            <dd class="claim">
              <p>{text}</p>
              <Examples links={examples} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="small">{slump.basis}</p>
      <div>
        <Disclosure summary="How sure is this?">
          <p>{how_sure}</p>
        </Disclosure>
      </div>
    </>
  );
}

export function Slump() {
  return (
    <Pending answer={useSection<Section | null>("story.slump")} label="Replaying your games by luck alone…">
      {(section) =>
        section ? <Lows {...section} /> : <p>Too few rated games to tell. It takes about 50 in one time class.</p>
      }
    </Pending>
  );
}
