/** The Tonight tab: one more game? */
import { watchesHidden } from "../../data/limit/alerts";
import { canRefresh } from "../../data/limit/polling";
import { status } from "../../data/limit/status";
import { useWatch } from "../../data/limit/watch";
import { storeProblem } from "../../data/player";
import type { Status } from "../../lib/python/contract";
import { Card } from "../../lib/ui/Card";
import { Notice } from "../../lib/ui/Notice";
import { Pending } from "../../lib/ui/Pending";
import { SessionGames } from "../shared/SessionGames";
import { Break, breakEndsMs, startBreak } from "./Break";
import { Freshness } from "./Freshness";
import { LimitForm } from "./LimitForm";
import { Notify } from "./Notify";
import { OtherOnDevice } from "./OtherOnDevice";
import { Presets } from "./Presets";
import { Results } from "./Results";
import "./tonight.css";

/** So many presets stand in for a limit that is not set. */
const OFFERED = 3;

function Now({ status }: { status: Status }) {
  const { state, headline, score, how_usual, reason, rule, offers_break } = status;
  return (
    <section
      id="tonight"
      class="card stack"
      data-state={state}
      data-warns={offers_break}
      aria-label="One more game?"
      tabIndex={-1}
    >
      <div class="stack" role="status">
        <h1>{headline}</h1>
        {score && (
          <p class="reason">
            <strong>{score}</strong> {how_usual}
          </p>
        )}
      </div>
      {rule && (
        <div>
          <p>{reason}</p>
          <p class="small">
            {rule.label}. {rule.text}
          </p>
        </div>
      )}
      {offers_break && !breakEndsMs.value && (
        <p>
          <button class="primary" onClick={startBreak}>
            Take five minutes
          </button>
        </p>
      )}
      {!rule && <Presets to={OFFERED} />}
    </section>
  );
}

function following(): string {
  if (!canRefresh.value) return "Look up your username, and this page follows a session as you play.";
  return watchesHidden()
    ? "Leave this tab open while you play. Its title and icon change when it is time to stop."
    : "A phone cannot check while you play, so come back here between games.";
}

function Games({ status: { session, age, games, entered } }: { status: Status }) {
  return (
    <Card title={games > entered ? "Tonight’s games" : "Last session"}>
      {session && (
        <>
          <p class="small">
            {session.when} · {session.summary}
          </p>
          <SessionGames session={session} />
        </>
      )}
      <p class="small">{age}</p>
      <p class="small">{following()} A game that you add counts until the real one is listed.</p>
    </Card>
  );
}

export function Tonight() {
  useWatch();
  const [{ data }, endsMs] = [status.value, breakEndsMs.value];
  return (
    <>
      {storeProblem.value && <Notice tone="problem" text={storeProblem.value} />}
      <OtherOnDevice part="limit" />
      <Pending answer={status.value} label="Looking at your session…">
        {(status) => <Now status={status} />}
      </Pending>
      {data && endsMs && <Break endsMs={endsMs} status={data} />}
      {data && (
        <section id="following" class="card stack" aria-label="New games">
          {/* Drawn afresh when what is above it shrinks, so that a double tap up there adds no game. */}
          <Results key={`${data.rule?.code} ${endsMs}`} status={data} />
          <Freshness />
          {data.rule && <Notify />}
        </section>
      )}
      <div class="story stack">
        {data && <Games status={data} />}
        <Card id="limit" title={data?.rule ? "Change limit" : "More limits"}>
          <Presets from={data && !data.rule ? OFFERED : 0} />
          <LimitForm />
        </Card>
      </div>
    </>
  );
}
