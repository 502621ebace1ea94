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
import { Break, breakEndsMs } from "./Break";
import { Evening } from "./Evening";
import { Freshness } from "./Freshness";
import { GoOrStop } from "./GoOrStop";
import { LimitForm } from "./LimitForm";
import { Meters } from "./Meters";
import { Notify } from "./Notify";
import { OtherOnDevice } from "./OtherOnDevice";
import { Presets } from "./Presets";
import { Results } from "./Results";
import "./tonight.css";

const PickLimit = ({ title }: { title: string }) => (
  <Card id="limit" title={title} span={6}>
    <Presets />
  </Card>
);

const OwnLimit = ({ span }: { span: number }) => (
  <Card title="Set your own" span={span}>
    <LimitForm />
  </Card>
);

function following(): string {
  if (!canRefresh.value) return "Look up your username, and this page follows a session as you play.";
  return watchesHidden()
    ? "Leave this tab open while you play. Its title and icon change when it is time to stop."
    : "A phone cannot check while you play, so come back here between games.";
}

function Session({ status }: { status: Status }) {
  const { rule, meters, games } = status;
  const endsMs = breakEndsMs.value;
  // These are drawn afresh when the page moves under a finger, so that a double tap adds no game and opens none.
  const layout = `${rule?.code} ${endsMs}`;
  return (
    <>
      <GoOrStop status={status} />
      {rule ? (
        <Card id="left" title={games ? "What is left" : "Your next session"} span={6}>
          <Meters meters={meters} />
          <Notify />
        </Card>
      ) : (
        <PickLimit title="Pick a limit" />
      )}
      {endsMs && <Break endsMs={endsMs} status={status} />}
      <Card id="evening" title={games ? "Tonight’s games" : "Last session"} aside={status.session?.when} span={8}>
        {status.session && <Evening key={layout} games={status.session.games} />}
        {!games && <p class="lead">{status.session?.summary}</p>}
        <p class="small foot">{status.age}</p>
      </Card>
      <Card id="following" title="Add a game" span={4}>
        <Results key={layout} status={status} />
        <p class="small">{following()}</p>
        <Freshness />
      </Card>
    </>
  );
}

export function Tonight() {
  useWatch();
  const { data, failure } = status.value;
  const hasLimit = !!(failure ?? data?.rule);
  return (
    <>
      {storeProblem.value && <Notice tone="problem" text={storeProblem.value} />}
      <OtherOnDevice part="limit" />
      <Pending answer={status.value} label="Looking at your session…">
        {(status) => <Session status={status} />}
      </Pending>
      {hasLimit && <PickLimit title="Change your limit" />}
      {(data ?? failure) && <OwnLimit span={hasLimit ? 6 : 12} />}
    </>
  );
}
