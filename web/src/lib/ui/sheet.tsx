/** Printing something that is not on the page. */
import { render, type ComponentChild } from "preact";
import "./sheet.css";

let putAway: (() => void) | undefined;

/** Call `done` once the print is over. A phone says `afterprint` before it has drawn the pages, so there a touch does. */
export function afterPrinting(done: () => void): void {
  const listening = new AbortController();
  const isPhone = matchMedia("(pointer: coarse)").matches;
  for (const event of ["pointerdown", "keydown", "hashchange", ...(isPhone ? [] : ["afterprint"])])
    addEventListener(event, () => (listening.abort(), done()), { signal: listening.signal });
}

/** Print this alone. It is drawn once, so it must have all its data. The class `new-page` begins a page. */
export function printSheet(node: ComponentChild): void {
  if (putAway) return; // the second tap of two
  const host = document.body.appendChild(Object.assign(document.createElement("div"), { className: "sheet" }));
  render(node, host);
  putAway = () => {
    render(null, host);
    host.remove();
    putAway = undefined;
  };
  // A moment of layout first, in which its pictures load.
  setTimeout(() => {
    afterPrinting(putAway!);
    print();
  }, 250);
}
