/** The one list of positions: choose among them, open one in its game, or tick some to take away. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { scan, useScanned } from "../../../data/engine/state";
import { analysed } from "../../../data/report/state";
import { Diagram } from "../../../lib/board/Diagram";
import { count } from "../../../lib/count";
import type { Facets, MistakeFilter, Tile } from "../../../lib/python/contract";
import { useOnce } from "../../../lib/ui/CarefulButton";
import { Notice } from "../../../lib/ui/Notice";
import { Pending } from "../../../lib/ui/Pending";
import { Select, type Options } from "../../../lib/ui/Select";
import { GameLink } from "../../shared/GameLink";
import { narrow, mistakeFilter, tick, ticked, untick } from "./chosen";
import "./positions.css";
import { Ticked } from "./Ticked";
import { useTiles } from "./useTiles";

const AT_A_TIME = 12;
const TICKED_AT_ONCE = 64; // as many as a Lichess study holds
const CHOICES = { kind: "Kind", opening: "Opening", phase: "Phase", date: "Date" };
const ORDERS = { newest: "Newest first", costliest: "Costliest first" };

/** A choice can be made before the library has listed it. */
const including = (value: string, options: Options) => ({ ...options, [value]: options[value] ?? "…" });

function Choices() {
  const chosen = mistakeFilter.value;
  const { data, busy } = useScanned("browse.facets", { filters: chosen });
  return (
    <div class="facets" aria-busy={busy}>
      {(Object.entries(CHOICES) as [keyof Facets, string][]).map(([name, label]) => (
        <Select
          key={name}
          label={label}
          options={including(chosen[name], { "": "Any", ...data?.[name] })}
          value={chosen[name]}
          onChange={(value) => narrow({ [name]: value })}
        />
      ))}
      <Select
        label="Order"
        options={ORDERS}
        value={chosen.order}
        onChange={(order) => narrow({ order: order as MistakeFilter["order"] })}
      />
    </div>
  );
}

function Position({ tile: { id, game, ply, frame, colour, description, ...said } }: { tile: Tile }) {
  const isTicked = ticked.value.includes(id);
  return (
    <li>
      <GameLink game={game} ply={ply}>
        <Diagram frame={frame} colour={colour} alternative={`Open the game at ${said.title}. ${description}`} />
      </GameLink>
      {said.question ? (
        <label>
          <input type="checkbox" checked={isTicked} onChange={() => (isTicked ? untick : tick)([id])} /> {said.title}
        </label>
      ) : (
        <strong>{said.title}</strong>
      )}
      <p>{said.kind}</p>
      <p class="small">
        {said.where}. {said.spent}
      </p>
    </li>
  );
}

function Boards({ ids }: { ids: string[] }) {
  const [wanted, setWanted] = useState(AT_A_TIME);
  const once = useOnce();
  const [ticking, setTicking] = useState(false);
  const { tiles, coming, total, ruledOut, failure, isHeld, start } = useTiles(ids, mistakeFilter.value.kind, wanted);
  useEffect(() => {
    if (!ticking) return;
    tick(tiles.slice(0, TICKED_AT_ONCE).flatMap(({ id, question }) => (question ? [id] : [])));
    setTicking(coming > 0);
  }, [ticking, tiles.length, coming]);

  const none = scan.value.status === "running" ? "None yet. The scan goes on." : "No position fits.";
  return (
    <>
      <p class="row small">
        <span role="status">
          {total ? `${count(total, "position")}.` : none} {ruledOut > 0 && `A deeper look ruled out ${ruledOut} more.`}
        </span>
        {total > 1 && tiles.some(({ question }) => question) && (
          <button class="link" onClick={() => (setWanted(Math.max(wanted, TICKED_AT_ONCE)), setTicking(true))}>
            {total > TICKED_AT_ONCE ? `Tick the first ${TICKED_AT_ONCE}` : "Tick all"}
          </button>
        )}
      </p>
      <ul class="tiles unmarked" aria-busy={coming > 0}>
        {tiles.map((tile) => (
          <Position key={tile.id} tile={tile} />
        ))}
        {Array.from({ length: failure ? 0 : coming }, (_, place) => (
          <li key={place} class="tile-space" aria-hidden="true">
            <div>{place === 0 && "Taking a deep look…"}</div>
          </li>
        ))}
      </ul>
      {failure && (
        <Notice tone="problem" text={failure.message}>
          <button onClick={start}>Try again</button>
        </Notice>
      )}
      {isHeld && total > 0 && (
        <Notice text="Stockfish takes a deep look at each before it goes on a board.">
          <button onClick={start}>Show the boards</button>
        </Notice>
      )}
      {!isHeld && total > wanted && (
        <div>
          <button onClick={once(() => setWanted(wanted + AT_A_TIME))}>Show more</button>
        </div>
      )}
      <Ticked onClear={() => setTicking(false)} />
    </>
  );
}

function Listing() {
  return (
    <Pending answer={useScanned("browse.positions", { filters: mistakeFilter.value })} label="Finding the positions…">
      {(ids) => <Boards ids={ids} />}
    </Pending>
  );
}

export function Positions() {
  const afresh = useMemo(Symbol, [analysed.value, JSON.stringify(mistakeFilter.value)]);
  return (
    <section class="card stack no-print" id="positions" aria-labelledby="positions-title">
      <header>
        <h2 id="positions-title">Your positions</h2>
        <p class="small">Tap a board to see it in its game. Tick some to practise, print or download them.</p>
      </header>
      <Choices />
      <Listing key={afresh} />
    </section>
  );
}
