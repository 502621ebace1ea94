/** When the player plays, and their sessions a page at a time. */
import { useState } from "preact/hooks";
import { useSection } from "../../data/report/state";
import type { Session } from "../../lib/python/contract";
import { Disclosure } from "../../lib/ui/Disclosure";
import { Pending } from "../../lib/ui/Pending";
import { SessionGames } from "../shared/SessionGames";
import { WeekMap } from "./WeekMap";

interface Page {
  sessions: Session[];
  page: number;
  pages: number;
  position: string;
}

function List({ sessions, page, pages, position, turnTo }: Page & { turnTo: (page: number) => void }) {
  return (
    <>
      <div>
        {sessions.map((session) => (
          <Disclosure
            key={session.start_s}
            class="session"
            summary={
              <>
                {session.when} <span class="small">{session.summary}</span>
              </>
            }
          >
            <SessionGames session={session} />
          </Disclosure>
        ))}
      </div>
      {pages > 1 && (
        <div class="row no-print">
          <button disabled={page === 0} onClick={() => turnTo(page - 1)}>
            Newer
          </button>
          <button disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
            Older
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
  const [page, turnTo] = useState(0);
  const list = useSection("story.sessions", { page });
  return (
    <Pending answer={useSection("story.activity", {})} label="Counting sessions…">
      {(activity) =>
        activity ? (
          <>
            <p>{activity.text}</p>
            <WeekMap activity={activity} />
            <Pending answer={list} label="Listing sessions…">
              {(shown) => <List {...shown} turnTo={turnTo} />}
            </Pending>
          </>
        ) : (
          <p>None of these games has a time of day, so they form no sessions.</p>
        )
      }
    </Pending>
  );
}
