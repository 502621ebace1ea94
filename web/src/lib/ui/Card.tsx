import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { param } from "../route";

interface Props {
  /** A link with `at` set to this id scrolls here. */
  id: string;
  topic: string;
  headline: string;
  children: ComponentChildren;
}

export function Card({ id, topic, headline, children }: Props) {
  const card = useRef<HTMLElement>(null);
  const linked = param("at") === id;
  useEffect(() => {
    if (linked) card.current?.scrollIntoView();
  }, [linked]);
  return (
    <section ref={card} class="card stack" id={id} aria-label={topic}>
      <header>
        <p class="eyebrow">{topic}</p>
        <h2>{headline}</h2>
      </header>
      {children}
    </section>
  );
}
