/** What most often decides the player's losses. The card keeps one size while the counts grow. */
import { scan, useScanned } from "../../data/engine/state";
import { last, useStored } from "../../data/report/last";
import { Bars } from "../../lib/charts/Bars";
import { count } from "../../lib/count";
import { hrefTo } from "../../lib/route";
import { Card } from "../../lib/ui/Card";
import "./howYouLose.css";

const ROWS = 5;

const WITHOUT_LOSSES = {
  running: "Reading your losses…",
  paused: "Scan your games to see what decides your losses.",
  done: "There is no loss among the scanned games.",
};

export function HowYouLose({ span = 4 }: { span?: number }) {
  const { data, failure } = useScanned("mistakes.defeats", {});
  useStored("howYouLose", data);
  const { games = 0, causes = [], claim } = data ?? last.value.howYouLose ?? {};
  const bars = causes.slice(0, ROWS).map(({ label, losses }) => ({ label, value: losses }));
  return (
    <Card
      id="how-you-lose"
      title="How you lose"
      aside={games > 0 && count(games, "loss", "losses")}
      span={span}
      more={{ href: hrefTo("mistakes"), label: "See the positions" }}
    >
      <div class="ways-to-lose" style={{ "--rows": ROWS }}>
        {games ? (
          <Bars bars={bars} tone="bad" isStrong={({ value }) => claim?.kind === "found" && value === bars[0]!.value} />
        ) : (
          <p class="small">{failure?.message ?? WITHOUT_LOSSES[data ? scan.value.status : "running"]}</p>
        )}
      </div>
    </Card>
  );
}
