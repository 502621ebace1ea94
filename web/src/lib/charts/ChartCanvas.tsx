import type { Chart, ChartConfiguration } from "chart.js";
import { useEffect, useRef } from "preact/hooks";
import { importCode } from "../net/host";
import { sleep } from "../sleep";
import { theme, type Theme } from "./theme";

interface Props<Data> {
  data: Data;
  /** Called again when `data` or the theme changes. */
  configure: (data: Data, theme: Theme) => ChartConfiguration;
  /** What the chart shows, for someone who cannot see it. */
  alternative: string;
  heightPx?: number;
}

let library: Promise<typeof Chart> | undefined;
let lastDrawn: Promise<unknown> = Promise.resolve();

/** Call it ahead of a chart whose data is still to come. */
export const fetchCharts = () =>
  (library ??= importCode(() => import("./library")).then(
    ({ preparedChart }) => preparedChart(),
    (error: unknown) => {
      library = undefined;
      throw error;
    },
  ));

/** Charts are drawn one to a task, so that a tab full of them never blocks the page. */
function inOwnTask(draw: (library: typeof Chart) => void): void {
  lastDrawn = Promise.all([fetchCharts(), lastDrawn])
    .then(([prepared]) => sleep().then(() => draw(prepared)))
    .catch(console.error);
}

export function ChartCanvas<Data>({ data, configure, alternative, heightPx = 240 }: Props<Data>) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = theme.value;
  useEffect(() => {
    let chart: Chart | undefined;
    let wanted = true;
    inOwnTask((Chart) => {
      if (!wanted || !canvas.current) return;
      Object.assign(Chart.defaults, { color: colours.muted, borderColor: colours.line });
      Object.assign(Chart.defaults.font, { family: colours.font, size: 13 });
      chart = new Chart(canvas.current, configure(data, colours));
    });
    return () => {
      wanted = false;
      chart?.destroy();
    };
  }, [data, colours]);
  return (
    <div class="chart" style={{ height: `${heightPx}px` }}>
      <canvas ref={canvas} role="img" aria-label={alternative} />
    </div>
  );
}
