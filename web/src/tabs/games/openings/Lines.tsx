/** The lines that the player should keep or fix, and those that they play most. */
import { useSection } from "../../../data/report/state";
import { count } from "../../../lib/count";
import { Card } from "../../../lib/ui/Card";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Pending } from "../../../lib/ui/Pending";
import { Tile, type Explore } from "./Tile";

export const COLOURS = { white: "As White", black: "As Black" };

const MARKS = { watch: undefined, keep: { tone: "keep", label: "Keep" }, fix: { tone: "fix", label: "Fix" } } as const;

export function Lines({ explore }: { explore: Explore }) {
  return (
    <Pending answer={useSection("openings.lines", {})} label="Judging your lines…">
      {({ section: { games, lines, conclusion, method }, paths }) =>
        lines.length ? (
          <Card id="openings" label="Your openings" title={conclusion} aside={`In your newest ${count(games, "game")}`}>
            <ul class="opening-tiles unmarked">
              {lines.map((line, index) => (
                <Tile
                  key={line.colour + line.moves}
                  title={line.moves}
                  mark={MARKS[line.mark]}
                  about={[COLOURS[line.colour], line.name].filter(Boolean).join(" · ")}
                  frame={line}
                  colour={line.colour}
                  onOpen={() => explore(line.colour, paths[index]!)}
                >
                  {line.evidence} {line.mark !== "watch" && line.advice}
                </Tile>
              ))}
            </ul>
            <Disclosure summary="How sure is this?">
              <p>{method}</p>
            </Disclosure>
          </Card>
        ) : (
          <p id="openings" class="small">
            {conclusion}
          </p>
        )
      }
    </Pending>
  );
}
