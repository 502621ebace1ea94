import type { Link } from "../../lib/python/contract";

export function Examples({ links }: { links: Link[] }) {
  if (!links.length) return null;
  return (
    <p class="examples row small no-print">
      Example games:
      {links.map(({ label, url }, index) => (
        <a key={url} href={url} title={label} target="_blank" rel="noreferrer">
          {index + 1}
          <span class="visually-hidden">: {label}</span>
        </a>
      ))}
    </p>
  );
}
