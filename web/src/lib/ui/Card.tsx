import type { ComponentChildren } from "preact";

interface Props {
  id?: string;
  /** It is the heading, and names the card for a screen reader unless `label` does. */
  title: string;
  label?: string;
  /** Opposite the title: the card's answer in a figure or a few words. */
  aside?: ComponentChildren;
  /** How many of the twelve columns it takes on a wide screen. Up to six is half of a middling one. */
  span?: number;
  /** The one place that it leads to. */
  more?: { href: string; label: string };
  class?: string;
  children?: ComponentChildren;
}

/** The attributes that give any element this many columns of the page. */
export const spanning = (span: number, className = "") => ({
  class: `${className} spans ${span <= 6 ? "half" : ""}`,
  style: { "--span": span },
});

export function Card({ id, title, label = title, aside, span = 12, more, class: className = "", children }: Props) {
  return (
    <section id={id} aria-label={label} {...spanning(span, `card titled ${className}`)}>
      <header>
        <h2>{title}</h2>
        {aside && <p class="card-aside">{aside}</p>}
      </header>
      {children}
      {more && (
        <a class="more no-print" href={more.href}>
          {more.label}
        </a>
      )}
    </section>
  );
}
