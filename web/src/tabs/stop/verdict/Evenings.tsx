/** What any player can take from Stop, rule or none: how long they play, and what their worst sessions were like. */
import { useSection } from "../../../data/report/state";
import { ColumnChart } from "../../../lib/charts/ColumnChart";
import type { Activity } from "../../../lib/python/contract";
import { hrefTo } from "../../../lib/route";
import { Card } from "../../../lib/ui/Card";
import { Pending } from "../../../lib/ui/Pending";
import { SessionStrip } from "../../shared/ResultStrip";

export function SessionLengths({ activity: { lengths, length_text } }: { activity: Activity }) {
  return (
    <Card id="lengths" title="How long you play" span={6} more={{ href: hrefTo("habits"), label: "Your habits" }}>
      <p>{length_text}</p>
      <ColumnChart title="Sessions, by their number of games" columns={lengths} />
    </Card>
  );
}

export function WorstSessions() {
  const answer = useSection("stop.worst_sessions", {});
  if (answer.data?.length === 0) return null;
  return (
    <Card id="worst" title="Your worst sessions" span={6} more={{ href: hrefTo("sessions"), label: "Every session" }}>
      <Pending answer={answer} label="Listing sessions…">
        {(sessions) => sessions.map((session) => <SessionStrip key={session.start_s} session={session} />)}
      </Pending>
    </Card>
  );
}
