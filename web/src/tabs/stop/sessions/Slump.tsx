/** The player's lows, each beside what luck alone can do. */
import { useSection } from "../../../data/report/state";
import { Bars } from "../../../lib/charts/Bars";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { Examples } from "../../shared/Examples";
import { SessionStrip } from "../../shared/ResultStrip";
import type { SlumpDetail } from "../../../lib/python/contract";

function Lows({ slump: { claims, lows, basis }, sessions, how_sure }: SlumpDetail) {
  return (
    <>
      <div class="session-list">
        {claims.map(({ key, kind, question, evidence, examples }, index) => (
          <div key={key} class="low">
            <h3>{question}</h3>
            <Bars
              tone={kind === "found" ? "bad" : "good"}
              isStrong={({ label }) => label === "Yours"}
              bars={[
                { label: "Yours", value: lows[index]!.value },
                { label: "Luck can reach", value: lows[index]!.usual_high },
              ]}
            />
            <p>{evidence}</p>
            {sessions[index] ? <SessionStrip session={sessions[index]} /> : <Examples links={examples} />}
          </div>
        ))}
      </div>
      <Disclosure summary="How sure is this?">
        <p>{basis}</p>
        <p>{how_sure}</p>
      </Disclosure>
    </>
  );
}

export function Slump() {
  const answer = useSection("stop.slump", {});
  return (
    <Card id="slump" label="Slumps" title={answer.data?.slump.answer ?? "Slumps"}>
      <Pending answer={answer} label="Replaying your games by luck alone…">
        {(section) =>
          section ? <Lows {...section} /> : <p>Too few rated games to tell. It takes about 50 in one time class.</p>
        }
      </Pending>
    </Card>
  );
}
