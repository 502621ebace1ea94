import { useSection } from "../../../data/report/state";
import type { Opening, Openings as Section } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { lazy } from "../../../lib/ui/lazy";
import { Pending } from "../../../lib/ui/Pending";

const Board = lazy(async () => (await import("../../../lib/board/Board")).Board);

const MARKS = { keep: "Keep", watch: "Watch", fix: "Fix" };
const COLOURS = { white: "As White", black: "As Black" };

function Lines({ lines }: { lines: Opening[] }) {
  return (
    <ul class="openings">
      {lines.map((line) => (
        <li key={line.colour + line.moves}>
          <Board frame={line} colour={line.colour} alternative={`The position after ${line.moves}`} />
          <div>
            <p>
              <span class={`opening-mark ${line.mark}`}>{MARKS[line.mark]}</span>{" "}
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

/** Marked lines are shown, and so is each colour's first. The rest are a click away. */
function Repertoire({ lines, conclusion, method }: Section) {
  const leads = (line: Opening) => line.mark !== "watch" || line === lines.find(({ colour }) => colour === line.colour);
  const others = lines.filter((line) => !leads(line));
  return (
    <Card id="openings" topic="Your openings" headline={conclusion}>
      {lines.length > 0 && <Lines lines={lines.filter(leads)} />}
      <div>
        {others.length > 0 && (
          <Disclosure summary="Your other openings">
            <Lines lines={others} />
          </Disclosure>
        )}
        <Disclosure summary="How sure is this?">
          <p>{method}</p>
        </Disclosure>
      </div>
    </Card>
  );
}

export function Openings() {
  return (
    <Pending answer={useSection("study.openings", {})} label="Sorting your openings…">
      {(section) => <Repertoire {...section} />}
    </Pending>
  );
}
