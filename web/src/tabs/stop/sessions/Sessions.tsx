/** The player's sessions: a calendar of days, each session's games as a strip, and slumps. */
import { useSection } from "../../../data/report/state";
import type { SessionPage } from "../../../lib/python/contract";
import { usePageState } from "../../../lib/route";
import { Card } from "../../../lib/ui/Card";
import { Choice } from "../../../lib/ui/Choice";
import { Pending } from "../../../lib/ui/Pending";
import { SessionStrip } from "../../shared/ResultStrip";
import { Calendar } from "./Calendar";
import "./sessions.css";
import { Slump } from "./Slump";

const ORDERS = { newest: "Newest", worst: "Worst" };

interface Asked {
  page: number;
  order: keyof typeof ORDERS;
  /** The list begins at this day. */
  day: string | null;
}

function List({ sessions, page, pages, position, turnTo }: SessionPage & { turnTo: (page: number) => void }) {
  return (
    <>
      <div class="session-list">
        {sessions.map((session) => (
          <SessionStrip key={session.start_s} session={session} />
        ))}
      </div>
      {pages > 1 && (
        <div class="row no-print">
          <button disabled={page === 0} onClick={() => turnTo(page - 1)}>
            Previous
          </button>
          <button disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
            Next
          </button>
          <p class="small" role="status">
            {position}
          </p>
        </div>
      )}
    </>
  );
}

export function Sessions() {
  const [asked, ask] = usePageState<Asked>("sessions", { page: 0, order: "newest", day: null });
  const [calendar, list] = [useSection("stop.calendar", {}), useSection("stop.sessions", asked)];
  if (calendar.data?.length === 0) return <p>None of these games has a time of day, so they form no sessions.</p>;
  return (
    <>
      <Card id="sessions" title="Your sessions">
        <Pending answer={calendar} label="Counting sessions…">
          {(months) => (
            <Calendar months={months} chosen={asked.day} onChoose={(day) => ask({ page: 0, order: "newest", day })} />
          )}
        </Pending>
        <Choice
          label="Order"
          options={ORDERS}
          value={asked.day ? null : asked.order}
          onChange={(order) => ask({ page: 0, order, day: null })}
        />
        <Pending answer={list} label="Listing sessions…">
          {(shown) => <List {...shown} turnTo={(page) => ask({ ...asked, page })} />}
        </Pending>
      </Card>
      <Slump />
    </>
  );
}
