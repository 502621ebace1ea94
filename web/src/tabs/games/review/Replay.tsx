/** A game on a board, with its clocks, graph, key moments and moves. */
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { startRound } from "../../../data/practice/round";
import { Board } from "../../../lib/board/Board";
import type { ViewedGame } from "../../../lib/python/contract";
import { place, setParams, to } from "../../../lib/route";
import { Graph } from "./Graph";

// Safari refuses an address that changes as fast as a held key repeats.
const ADDRESS_AFTER_MS = 400;

/** The position shown. The address follows it, so that a reload or a link opens there. */
function usePly(id: string, last: number) {
  const asked = place.value.ply ?? 0;
  const [wanted, setWanted] = useState(asked);
  const within = (ply: number) => Math.max(0, Math.min(last, ply));
  useEffect(() => setWanted(asked), [asked]);
  useEffect(() => {
    if (wanted === asked) return;
    const follow = () => place.peek().subject === id && setParams(to("game", id, wanted), { replace: true });
    const timer = setTimeout(follow, ADDRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const move = (by: number) => setWanted((ply) => within(within(ply) + by));
  return { ply: within(wanted), go: setWanted, move };
}

function Player({ name, clock }: { name: string; clock: string }) {
  return (
    <p class="player">
      <span>{name}</span> <strong>{clock}</strong>
    </p>
  );
}

/** `children` say how far the engine has got. */
export function Replay({ id, game, children }: { id: string; game: ViewedGame; children: ComponentChildren }) {
  const { steps, moments, players } = game;
  const { ply, go, move } = usePly(id, steps.length - 1);
  const step = steps[ply]!;
  const ahead = moments.find((moment) => moment.ply === ply);
  const moment = ahead ?? moments.find((moment) => moment.ply === ply - 1);
  const arrows = (ahead ? ahead.before : moment?.after) ?? [];
  const frame = useMemo(() => ({ ...step.frame, arrows }), [ply, JSON.stringify(arrows)]);
  const spent = steps[moment ? moment.ply + 1 : ply]!.spent;
  const next = moments.find((moment) => moment.ply > ply) ?? moments[0];

  useEffect(() => {
    const keys: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    function press(event: KeyboardEvent) {
      const by = keys[event.key];
      if (!by || event.altKey || event.metaKey || event.ctrlKey) return; // those are the browser's Back and Forward
      event.preventDefault();
      move(by);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  return (
    <div class="replay" data-fen={step.frame.fen}>
      <div class="replay-board">
        <Player name={players[1]} clock={step.clocks[1]} />
        {/* Only a board that takes moves has coordinates. This one is given no legal move. */}
        <Board frame={frame} colour={game.colour} alternative={step.description} onMove={() => undefined} />
        <Player name={players[0]} clock={step.clocks[0]} />
      </div>
      <div class="stack">
        <div class="replay-buttons">
          <button aria-label="Previous move" onClick={() => move(-1)}>
            ‹
          </button>
          <button aria-label="Next move" onClick={() => move(1)}>
            ›
          </button>
          <button disabled={!next} onClick={() => next && go(next.ply)}>
            Next key moment
          </button>
        </div>
        <div class="replay-caption">
          <p aria-live="polite">
            <strong>{moment?.title ?? step.frame.label}</strong> {moment?.text ?? step.assessment}{" "}
            <span class="small">{spent}</span>{" "}
          </p>
          {moment?.mistake && (
            <button class="link" onClick={() => startRound({ ids: [moment.mistake!] })}>
              Practise this position
            </button>
          )}
        </div>
        {steps.length > 1 && <Graph game={game} ply={ply} onGo={go} />}
        {moments.length > 0 && (
          <div class="line key-moments" role="group" aria-label="Key moments">
            {moments.map((each) => (
              <button key={each.ply} class="chip" aria-pressed={each === moment} onClick={() => go(each.ply)}>
                <span class={each.own ? "own" : ""}>{each.own ? "You" : "They"}</span> {each.title}
              </button>
            ))}
          </div>
        )}
        {children}
        {/* The arrow keys go through them, so they are no stops for Tab. */}
        <div class="moves" role="group" aria-label="Moves">
          {steps.slice(1).map(({ frame: { label } }, at) => (
            <button key={at} tabIndex={-1} aria-current={at + 1 === ply} onClick={() => go(at + 1)}>
              {at ? label.replace(/^\d+\.\.\./, "") : label}
              {moments.find((each) => each.ply === at)?.mark}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
