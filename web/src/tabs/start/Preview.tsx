/** An illustration of Summary for the start page. Its figures are made up, and the page calls it an example. */
import { Diagram } from "../../lib/board/Diagram";
import { Bars } from "../../lib/charts/Bars";
import { IntervalChart } from "../../lib/charts/IntervalChart";
import type { Frame, Marker } from "../../lib/python/contract";

const MARKERS = [55, 56, 53, 55, 48, 46, 45].map((score, game): Marker => {
  const [value, reach] = [score / 100, 0.025 + game / 200];
  const interval: Marker["interval"] = [value - reach, value + reach];
  return { label: `${game + 1}`, tick: "", games: 400 - 45 * game, value, interval, widened: null, flagged: game > 3 };
});

const CHART = { title: "", caption: "", reference: 0.52, reference_label: "Your usual", markers: MARKERS };

/** After 1.e4 e5 2.Nf3 Nc6 3.Bc4 Nd4 4.Nxe5 Qg5. */
const FORK: Frame = {
  fen: "r1b1kbnr/pppp1ppp/8/4N1q1/2BnP3/8/PPPP1PPP/RNBQK2R w KQkq - 1 5",
  last_move: "d8g5",
  label: "",
  arrows: [
    { start: "g5", end: "e5", tone: "bad" },
    { start: "g5", end: "g2", tone: "bad" },
  ],
};

const LOSSES = [
  { label: "Hanging a piece", value: 41 },
  { label: "On time", value: 26 },
  { label: "Forks", value: 17 },
];

export const Preview = () => (
  <>
    <div class="card titled">
      <h2 class="bad">Stop after game 4.</h2>
      <IntervalChart chart={CHART} />
    </div>
    <div class="card titled preview-board">
      <h2>Why you lost last</h2>
      <Diagram frame={FORK} colour="white" alternative="" />
      <p class="small">4.Nxe5 lets the queen attack your knight and g2 at once.</p>
    </div>
    <div class="card titled">
      <h2>How you lose</h2>
      <Bars bars={LOSSES} tone="bad" />
    </div>
  </>
);
