/** The Improve tab. With no games, the calculator is the page. */
import { analysed } from "../../data/report/state";
import { lazy } from "../../lib/ui/lazy";
import { Calculator } from "./calculator/Calculator";
import { holdsPage } from "./calculator/inputs";

const Study = lazy(async () => (await import("./Study")).Study);

export function Improve() {
  return (
    <>
      <h1>What to study</h1>
      {analysed.value && !holdsPage.value ? <Study /> : <Calculator />}
    </>
  );
}
