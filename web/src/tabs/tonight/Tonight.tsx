/** The Tonight tab: one more game? */
import { saved, useRestored } from "../../data/limit/saved";
import { report, useSection } from "../../data/report/state";
import { storeProblem } from "../../data/sources/remembered";
import type { Status } from "../../lib/python/contract";
import { hrefWith } from "../../lib/route";
import { Disclosure } from "../../lib/ui/Disclosure";
import { Figures } from "../../lib/ui/Figures";
import { Notice } from "../../lib/ui/Notice";
import { Pending } from "../../lib/ui/Pending";
import { SessionGames } from "../shared/SessionGames";
import { DidItWork } from "./DidItWork";
import { Freshness } from "./Freshness";
import { LimitForm } from "./LimitForm";
import { Notify } from "./Notify";
import { OtherOnDevice } from "./OtherOnDevice";
import { nowMs, usePolling } from "./polling";
import "./tonight.css";

function Now({ status }: { status: Status }) {
  const { state, headline, reason, rule, figures, age } = status;
  return (
    <section id="tonight" class={`card stack ${state}`} data-state={state} aria-label="One more game?">
      <header>
        <p class="eyebrow">One more game?</p>
        <div role="status">
          <h1>{headline}</h1>
        </div>
      </header>
      <p class="reason">{reason}</p>
      {rule ? (
        <p>
          <strong>{rule.label}.</strong> {rule.text}
        </p>
      ) : (
        <p>
          <a class="button primary" href={hrefWith({ at: "limit" })}>
            Set a limit
          </a>
        </p>
      )}
      {figures.length > 0 && <Figures figures={figures} />}
      <Freshness age={age} />
      <Notify status={status} />
    </section>
  );
}

export function Tonight() {
  usePolling();
  useRestored();
  const answer = useSection("tonight.status", { now_s: nowMs.value / 1000, limit: saved("limit") });
  const { session, is_playing } = answer.data ?? {};
  const version = JSON.stringify([report.value?.timezone, report.value?.byline, session?.when, session?.summary]);
  return (
    <>
      {storeProblem.value && <Notice tone="problem" text={storeProblem.value} />}
      <OtherOnDevice part="limit" />
      <Pending answer={answer} label="Looking at your session…">
        {(status) => <Now status={status} />}
      </Pending>
      <div class="story stack">
        {session && (
          <Disclosure class="card" summary={<h2>{is_playing ? "Tonight’s games" : "Your last session"}</h2>}>
            <p class="small">
              {session.when} · {session.summary}
            </p>
            <SessionGames session={session} />
          </Disclosure>
        )}
        <Disclosure id="limit" class="card" summary={<h2>Your own limit</h2>}>
          <LimitForm />
        </Disclosure>
        <Disclosure id="promise" class="card" summary={<h2>Did it work?</h2>}>
          <OtherOnDevice part="commitment" />
          <DidItWork version={version} />
        </Disclosure>
      </div>
    </>
  );
}
