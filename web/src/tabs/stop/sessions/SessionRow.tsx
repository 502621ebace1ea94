import type { Session } from "../../../lib/python/contract";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { SessionGames } from "../../shared/SessionGames";

/** A session in a line, which opens into its games. */
export const SessionRow = ({ session, lead }: { session: Session; lead?: string }) => (
  <Disclosure
    summary={
      <>
        {lead} {session.when} <span class="small">{session.summary}</span>
      </>
    }
  >
    <SessionGames session={session} />
  </Disclosure>
);
