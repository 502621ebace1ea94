import { useSection } from "../../../data/report/state";
import type { SlumpDetail } from "../../../lib/python/contract";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { Examples } from "../../shared/Examples";
import { SessionRow } from "./SessionRow";

function Lows({ slump, sessions, how_sure }: SlumpDetail) {
  return (
    <>
      <h3>{slump.answer}</h3>
      <dl class="stack">
        {slump.claims.map(({ key, question, evidence, examples }, index) => (
          <div key={key}>
            <dt class="chart-title">{question}</dt>
            <dd class="claim">
              <p>{evidence}</p>
              {sessions[index] ? (
                <SessionRow
                  session={sessions[index]}
                  lead={key === "longest_streak" ? "That session:" : "Its worst session:"}
                />
              ) : (
                <Examples links={examples} />
              )}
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
    <Pending answer={useSection("story.slump", {})} label="Replaying your games by luck alone…">
      {(section) =>
        section ? <Lows {...section} /> : <p>Too few rated games to tell. It takes about 50 in one time class.</p>
      }
    </Pending>
  );
}
