/** The parts of Chart.js in use. Loaded with the first chart. */
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  ScatterController,
  Tooltip,
} from "chart.js";

/** Chart.js with those parts registered and the page's defaults set. */
export function preparedChart(): typeof Chart {
  Chart.register(BarController, LineController, ScatterController);
  Chart.register(BarElement, LineElement, PointElement);
  Chart.register(CategoryScale, LinearScale, Filler, Legend, Tooltip);
  Chart.defaults.animation = false;
  Chart.defaults.maintainAspectRatio = false;
  Chart.defaults.locale = "en";
  Chart.defaults.plugins.legend.display = false;
  // Over half of the first chart's time goes on starting the code. A throwaway one takes that into a task of its own.
  const data = { labels: [0, 1], datasets: [{ data: [0, 1] }] };
  new Chart(document.createElement("canvas"), { type: "line", data, options: { responsive: false } }).destroy();
  return Chart;
}
