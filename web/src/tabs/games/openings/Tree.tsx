/** The recent repertoire, a position at a time. */
import { useState } from "preact/hooks";
import { useScanned } from "../../../data/engine/state";
import { Board } from "../../../lib/board/Board";
import type { Branch, OpeningMove } from "../../../lib/python/contract";
import { Pending } from "../../../lib/ui/Pending";
import { Shown } from "../../shared/lesson/Shown";

export const COLOURS = { white: "As White", black: "As Black" };

const IN_VIEW = 4;

type Colour = keyof typeof COLOURS;

function Move({ move, onPlay, onFix }: { move: OpeningMove; onPlay: () => void; onFix: () => void }) {
  const { label, name, results, text, repeat, repeats_ahead: ahead } = move;
  return (
    <li>
      <button class="limb" onClick={onPlay}>
        <span>
          <strong>{label}</strong> {name} {ahead > 0 && <span class="opening-mark fix">{ahead} to fix ahead</span>}
        </span>
        <span class="results" aria-hidden="true">
          {results.map((games, index) => (
            <span key={index} style={{ flexGrow: games }} />
          ))}
        </span>
        <span class="small">{text}</span>
      </button>
      {repeat && (
        <button class="link limb-fix" onClick={onFix}>
          You repeat {label}, a mistake. See why
        </button>
      )}
    </li>
  );
}

function Fork({ branch, colour, onGo }: { branch: Branch; colour: Colour; onGo: (path: string[]) => void }) {
  const [fixing, setFixing] = useState<string | null>(null);
  const [expanded, setExpanded] = useState<string | null>(null);
  const { path, frame, description, line, name, moves, note } = branch;
  const shown = moves.filter((move, index) => expanded === line || index < IN_VIEW || move.repeat);
  if (fixing)
    return (
      <>
        <div>
          <button onClick={() => setFixing(null)}>‹ Back to the tree</button>
        </div>
        <Shown mistake={fixing} />
      </>
    );
  return (
    <div class="lesson">
      <div class="stack">
        <Board frame={frame} colour={colour} alternative={description} />
        <div class="row">
          <button onClick={() => onGo(path.slice(0, -1))}>‹ Back</button>
          <button onClick={() => onGo([])}>Start</button>
        </div>
      </div>
      <div class="stack">
        <p aria-live="polite">
          <strong>{name || "The starting position"}</strong> {line}
        </p>
        <ul class="limbs unmarked">
          {shown.map((move, index) => (
            <Move
              key={index}
              move={move}
              onPlay={() => onGo([...path, move.uci])}
              onFix={() => setFixing(move.repeat)}
            />
          ))}
        </ul>
        {shown.length < moves.length && (
          <p>
            <button class="link" onClick={() => setExpanded(line)}>
              Show all {moves.length} moves
            </button>
          </p>
        )}
        {note && <p class="small">{note}</p>}
      </div>
    </div>
  );
}

export function Tree() {
  const [{ colour, path }, setPlace] = useState({ colour: "white" as Colour, path: [] as string[] });
  const answer = useScanned("study.tree", { colour, path });
  return (
    <div class="stack no-print" id="tree">
      <div class="line" role="group" aria-label="Colour">
        {(["white", "black"] as const).map((side) => (
          <button
            key={side}
            class="chip"
            aria-pressed={side === colour}
            onClick={() => setPlace({ colour: side, path: [] })}
          >
            {COLOURS[side]}
          </button>
        ))}
      </div>
      <Pending answer={answer} label="Replaying your openings…">
        {(branch) => (
          <Fork key={colour} branch={branch} colour={colour} onGo={(next) => setPlace({ colour, path: next })} />
        )}
      </Pending>
    </div>
  );
}
