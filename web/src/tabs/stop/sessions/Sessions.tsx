/** When the player plays, and their sessions a page at a time. */
import { useState } from "preact/hooks";
import { useSection } from "../../../data/report/state";
import type { SessionPage } from "../../../lib/python/contract";
import { Pending } from "../../../lib/ui/Pending";
import { Select } from "../../../lib/ui/Select";
import { SessionRow } from "./SessionRow";
import { WeekMap } from "./WeekMap";

const ORDERS = { worst: "Worst first", newest: "Newest first" };

function List({ sessions, page, pages, position, turnTo }: SessionPage & { turnTo: (page: number) => void }) {
  return (
    <>
      <div>
        {sessions.map((session) => (
          <SessionRow key={session.start_s} session={session} />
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
  const [{ page, order }, show] = useState<{ page: number; order: keyof typeof ORDERS }>({ page: 0, order: "worst" });
  const list = useSection("story.sessions", { page, order });
  return (
    <Pending answer={useSection("story.activity", {})} label="Counting sessions…">
      {(activity) =>
        activity ? (
          <>
            <p>{activity.text}</p>
            <WeekMap activity={activity} />
            <div class="row no-print">
              <Select
                label="Order"
                options={ORDERS}
                value={order}
                onChange={(chosen) => show({ page: 0, order: chosen as typeof order })}
              />
            </div>
            <Pending answer={list} label="Listing sessions…">
              {(shown) => <List {...shown} turnTo={(next) => show({ page: next, order })} />}
            </Pending>
          </>
        ) : (
          <p>None of these games has a time of day, so they form no sessions.</p>
        )
      }
    </Pending>
  );
}
