/** Today's practice and this week's plan. The rest is fetched and worked out only when it is opened. */
import { player } from "../../data/player";
import { params } from "../../lib/route";
import { Disclosure } from "../../lib/ui/Disclosure";
import { lazy } from "../../lib/ui/lazy";
import { gameInAddress } from "../shared/GameLink";
import { ScanBar } from "../shared/ScanBar";
import { Calculator } from "./calculator/Calculator";
import "./improve.css";
import { Plan } from "./plan/Plan";
import { Practice } from "./practice/Practice";
import { useAnchor } from "./useAnchor";

const Mistakes = lazy(async () => (await import("./mistakes/Mistakes")).Mistakes);
const Openings = lazy(async () => (await import("./study/Openings")).Openings);
const Games = lazy(async () => (await import("./games/Games")).Games);
const Viewer = lazy(async () => (await import("./games/Viewer")).Viewer);
const Progress = lazy(async () => (await import("./progress/Progress")).Progress);

const CALCULATOR_FIELDS = ["hours", "rating", "focus", "experience", "tactics", "openings", "endgames"];

/** A remembered player's fields are always in the address, so there they ask for nothing. */
const asksForCalculator = () => !player.peek() && CALCULATOR_FIELDS.some((name) => params.peek().has(name));

export function Study() {
  const game = gameInAddress();
  useAnchor();
  return (
    <>
      <Practice />
      <Plan />
      <section class="parts stack" aria-label="More to study">
        <Disclosure id="mistakes" holds={["defeats", "positions"]} class="card printed" summary="Mistakes">
          <Mistakes />
        </Disclosure>
        <Disclosure id="repertoire" holds={["openings", "repeats"]} class="card printed" summary="Openings">
          <Openings />
        </Disclosure>
        <Disclosure id="games" holds={["points", "conversion"]} class="card printed" summary="Games">
          <Games />
        </Disclosure>
        <Disclosure id="progress" class="card" summary="Progress">
          <Progress />
        </Disclosure>
        <Disclosure holds={["calculator"]} startsOpen={asksForCalculator()} class="card printed" summary="Calculator">
          <Calculator />
        </Disclosure>
      </section>
      <ScanBar />
      {game && <Viewer key={game.id} id={game.id} />}
    </>
  );
}
