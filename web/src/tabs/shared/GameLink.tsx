import type { ComponentChildren } from "preact";
import { hrefTo } from "../../lib/route";

interface Props {
  game: string;
  /** It opens after this many half-moves. */
  ply?: number;
  title?: string;
  class?: string;
  children: ComponentChildren;
}

export const GameLink = ({ game, ply, ...rest }: Props) => <a href={hrefTo("game", game, ply)} {...rest} />;
