import { useSection } from "../../../data/report/state";
import { Diagram } from "../../../lib/board/Diagram";
import type { Opening, Openings as Section } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { Repeats } from "./Repeats";
import "./openings.css";
import { COLOURS, Tree } from "./Tree";

function Lines({ lines }: { lines: Opening[] }) {
  return (
    <ul class="openings">
      {lines.map((line) => (
        <li key={line.colour + line.moves}>
          <Diagram frame={line} colour={line.colour} alternative={`The position after ${line.moves}`} />
          <div>
            <p>
              <span class={`opening-mark ${line.mark}`}>{line.mark === "keep" ? "Keep" : "Fix"}</span>{" "}
              <a href={line.link.url} title={line.link.label} target="_blank" rel="noreferrer">
                {line.moves}
              </a>
            </p>
            <p class="small">{[COLOURS[line.colour], line.name].filter(Boolean).join(" · ")}</p>
            <p>
              {line.evidence} {line.advice}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}

function Repertoire({ lines, conclusion, method }: Section) {
  const marked = lines.filter(({ mark }) => mark !== "watch");
  return (
    <Card id="openings" label="Your openings" title={conclusion}>
      <Tree />
      {marked.length > 0 && <Lines lines={marked} />}
      <Disclosure summary="How sure is this?">
        <p>{method}</p>
      </Disclosure>
    </Card>
  );
}

export function Openings() {
  return (
    <>
      <Repeats />
      <Pending answer={useSection("study.openings", {})} label="Sorting your openings…">
        {(section) => <Repertoire {...section} />}
      </Pending>
    </>
  );
}
