/** The Improve tab: a plan from the player's games, when there are some, above the calculator. */
import { analysed } from "../../data/report/state";
import { lazy } from "../../lib/ui/lazy";
import { Calculator } from "./calculator/Calculator";

const Study = lazy(async () => (await import("./Study")).Study);

export function Improve() {
  return (
    <>
      <h1>What to study</h1>
      {analysed.value && <Study />}
      <Calculator />
    </>
  );
}
