/** Where a page opens: where it was left after Back or a reload, at the part that a link names, or else at the top. */
import { isReturn, notedScroll, noteScroll, place } from "./route";

const SETTLED_MS = 150;

let letGo: (() => void) | undefined;

/** A page arrives card by card, so scroll again as it grows, until the player takes over. */
function hold(scroll: () => void): void {
  const { style } = document.documentElement;
  let held = { y: 0, height: 0 };
  const growth = new ResizeObserver(() => {
    scroll();
    held = { y: scrollY, height: document.body.offsetHeight };
  });
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: true };
  const end = () => {
    growth.disconnect();
    listening.abort();
    style.overflowAnchor = "";
    letGo = undefined;
  };
  letGo = end;
  style.overflowAnchor = "none";
  growth.observe(document.body);
  for (const event of ["wheel", "pointerdown", "keydown", "input"]) addEventListener(event, end, options);
  addEventListener("scroll", () => scrollY !== held.y && document.body.offsetHeight === held.height && end(), options);
}

export function followScroll(): void {
  history.scrollRestoration = "manual";
  let shown = "";
  place.subscribe(({ page, subject, part }) => {
    const [left, before] = [isReturn() ? notedScroll() : undefined, shown];
    shown = `${page} ${subject} ${part}`;
    if (left === undefined && shown === before) return;
    letGo?.();
    if (left !== undefined) return hold(() => scrollTo(0, left));
    scrollTo(0, 0);
    if (part) hold(() => document.getElementById(part)?.scrollIntoView());
  });

  const note = () => letGo ?? noteScroll();
  let timer: ReturnType<typeof setTimeout>;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(note, SETTLED_MS); // Safari limits how often the history is written
  });
  addEventListener("click", note, { capture: true });
  addEventListener("beforeunload", note);
}
