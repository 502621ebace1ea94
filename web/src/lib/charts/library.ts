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

/** Chart.js with those parts registered and the page's defaults set. Calling it again changes nothing. */
export function preparedChart(): typeof Chart {
  Chart.register(BarController, LineController, ScatterController);
  Chart.register(BarElement, LineElement, PointElement);
  Chart.register(CategoryScale, LinearScale, Filler, Legend, Tooltip);
  Chart.defaults.animation = false;
  Chart.defaults.maintainAspectRatio = false;
  Chart.defaults.locale = "en";
  Chart.defaults.plugins.legend.display = false;
  return Chart;
}
