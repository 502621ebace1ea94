import type { ComponentChildren } from "preact";
import { Diagram } from "../../../lib/board/Diagram";
import type { Frame } from "../../../lib/python/contract";
import type { Colour } from "./Explorer";

/** Put these moves, in UCI, on the explorer's board. With `judged`, it says what is wrong with the last. */
export type Explore = (colour: Colour, path: string[], judged?: boolean) => void;

interface Props {
  title: string;
  mark?: { tone: "keep" | "fix"; label: string };
  about: string;
  frame: Pick<Frame, "fen"> & Partial<Frame>;
  colour: Colour;
  onOpen: () => void;
  children: ComponentChildren;
}

/** A position from the player's openings, which opens in the explorer. */
export function Tile({ title, mark, about, frame, colour, onOpen, children }: Props) {
  return (
    <li class="opening-tile">
      <Diagram frame={frame} colour={colour} alternative={`${title}. ${about}`} />
      <div>
        <h3>
          <button class="link" onClick={onOpen}>
            {title}
          </button>{" "}
          {mark && <span class={`opening-mark ${mark.tone}`}>{mark.label}</span>}
        </h3>
        <p class="small">{about}</p>
        <p>{children}</p>
      </div>
    </li>
  );
}
