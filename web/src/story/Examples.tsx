import type { Link } from "../report/types";

export function Examples({ links }: { links: Link[] }) {
  if (!links.length) return null;
  return (
    <ul class="examples unmarked small" aria-label="Example games">
      {links.map(({ label, url }) => (
        <li key={url}>
          <a href={url} target="_blank" rel="noreferrer">
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}
