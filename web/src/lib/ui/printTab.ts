/** Printing the tab that is on the page, with the parts that are folded away only to keep the screen short. */
import { sleep } from "../sleep";
import { afterPrinting } from "./sheet";

const [LOOK_MS, MOST_LOOKS] = [150, 200];

let preparing = false;

const isDrawn = (part: Element) =>
  !!part.querySelector(":scope > .stack > *") &&
  !part.querySelector(".progress:not(.no-print *), .chart > canvas:not([width])");

/** A `Disclosure` with the class `printed` is opened for the print, and closed again after it. */
export async function printTab(): Promise<void> {
  if (preparing) return;
  preparing = true;
  const folded = [...document.querySelectorAll<HTMLDetailsElement>("details.printed:not([open])")];
  for (const part of folded) part.open = true;
  for (let looks = 0; looks < MOST_LOOKS && !folded.every(isDrawn); looks++) await sleep(LOOK_MS);
  preparing = false;
  if (!folded.every((part) => part.isConnected)) return; // the player has gone to another tab
  afterPrinting(() => folded.forEach((part) => (part.open = false)));
  print();
}

/** The browser's shortcut would not wait for those parts. This takes it over, until the result is called. */
export function takePrintKey(): () => void {
  function press(event: KeyboardEvent) {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    setTimeout(() => void printTab()); // after any earlier print has been put away
  }
  addEventListener("keydown", press);
  return () => removeEventListener("keydown", press);
}
