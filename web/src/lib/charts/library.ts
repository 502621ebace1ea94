/** The parts of Chart.js in use. Loaded with the first chart. */
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Decimation,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  ScatterController,
  Tooltip,
} from "chart.js";
import { sleep } from "../sleep";

/** Chart.js with those parts registered and the page's defaults set. */
export async function preparedChart(): Promise<typeof Chart> {
  Chart.register(BarController, LineController, ScatterController);
  Chart.register(BarElement, LineElement, PointElement);
  Chart.register(CategoryScale, LinearScale, Decimation, Filler, Legend, Tooltip);
  Chart.defaults.animation = false;
  Chart.defaults.maintainAspectRatio = false;
  Chart.defaults.locale = "en";
  Chart.defaults.plugins.legend.display = false;
  // Most of a first chart's time goes on starting the code. Two throwaway ones spread that over tasks of their own.
  for (const datasets of [[], [{ data: [0, 1] }]]) {
    await sleep();
    const data = { labels: [0, 1], datasets };
    new Chart(document.createElement("canvas"), { type: "line", data, options: { responsive: false } }).destroy();
  }
  return Chart;
}
