/** The address of one game in Improve's viewer: `at=game:ID`, with `#12` after it for the position after 12 plies. */
import type { ComponentChildren } from "preact";
import { hrefWith, param, setParams } from "../../lib/route";

let cameByLink = false;

export const gameAnchor = (id: string, ply?: number) => `game:${id}${ply === undefined ? "" : `#${ply}`}`;

/** The game that the address names, if it names one. */
export function gameInAddress(): { id: string; ply: number } | null {
  const [, id, ply] = /^game:(.+?)(?:#(\d+))?$/.exec(param("at") ?? "") ?? [];
  return id ? { id, ply: Number(ply ?? 0) } : null;
}

/** Go back to where the game was opened from or, if the visit began with it, to the list of games. */
export function leaveGame(): void {
  if (cameByLink) history.back();
  else setParams({ at: "games" }, { replace: true });
}

/** Improve stays as it is under the viewer. Another tab is drawn afresh, so Back must name the part that was open. */
function markWayBack(event: MouseEvent & { currentTarget: Element }): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || gameInAddress()) return;
  const part = param("tab") === "improve" ? null : event.currentTarget.closest("details[id]");
  setParams({ at: part?.id ?? null }, { replace: true });
  cameByLink = true;
}

interface Props {
  game: string;
  ply?: number;
  title?: string;
  children: ComponentChildren;
}

export function GameLink({ game, ply, ...rest }: Props) {
  return <a href={hrefWith({ tab: "improve", at: gameAnchor(game, ply) })} onClick={markWayBack} {...rest} />;
}
