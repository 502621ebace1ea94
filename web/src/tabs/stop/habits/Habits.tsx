/** When the player plays, when they stop and start, and any kind of game that goes differently. */
import { useSection } from "../../../data/report/state";
import { Card } from "../../../lib/ui/Card";
import { Pending } from "../../../lib/ui/Pending";
import { ClaimCard, HowSure } from "./Claims";
import "./habits.css";
import { WeekMap } from "./WeekMap";

export function Habits() {
  const [activity, habits] = [useSection("stop.activity", {}).data, useSection("stop.habits", {})];
  return (
    <section id="habits" class="cards" aria-label="Habits">
      <Pending answer={habits} label="Looking for habits…">
        {({ claims, bars, how_sure }) => (
          <>
            {claims
              .filter(({ key }) => key in bars)
              .sort((a, b) => Number(b.kind === "found") - Number(a.kind === "found"))
              .map((claim) => (
                <ClaimCard key={claim.key} claim={claim} bars={bars[claim.key]} />
              ))}
            {activity && (
              <Card title="When you play" span={Object.keys(bars).length % 2 ? 6 : 12}>
                <p>{activity.text}</p>
                <WeekMap activity={activity} />
              </Card>
            )}
            <HowSure claims={claims} method={how_sure} />
          </>
        )}
      </Pending>
    </section>
  );
}
