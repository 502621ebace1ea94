import type { Link } from "../../lib/python/contract";
import { GameLink } from "../shared/GameLink";
import "./shared.css";

/** A game that has a page on its site has that address as its id. */
export function Examples({ links }: { links: Link[] }) {
  if (!links.length) return null;
  return (
    <p class="examples row small no-print">
      Example games:
      {links.map(({ label, url }, index) => (
        <GameLink key={url} game={url} title={label}>
          {index + 1}
          <span class="visually-hidden">: {label}</span>
        </GameLink>
      ))}
    </p>
  );
}
