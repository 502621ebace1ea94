/** Committing to a limit or a clock target, and how it has gone since. */
import { useRef, useState } from "preact/hooks";
import { commit, chosen } from "../../data/limit/limit";
import { useWatch } from "../../data/limit/watch";
import { remembering, storeProblem, whereIs } from "../../data/player";
import { useSection } from "../../data/report/state";
import type { Rule } from "../../lib/python/contract";
import { ask } from "../../lib/ui/ask";
import { Card } from "../../lib/ui/Card";
import { CarefulButton } from "../../lib/ui/CarefulButton";
import { Notice } from "../../lib/ui/Notice";
import { Pending } from "../../lib/ui/Pending";
import { OtherOnDevice } from "./OtherOnDevice";
import { Presets } from "./Presets";
import { Track } from "./Track";
import "./commitment.css";

const now = () => new Date().toISOString().replace(/\.\d+/, "");

function Commit({ offers }: { offers: Rule[] }) {
  const [picked, setPicked] = useState("");
  const offer = offers.find(({ label }) => label === picked) ?? offers[0]!;
  const answer = useSection("tonight.outcome", { commitment: offer.code, since: useRef(now()).current });
  return (
    <>
      <Card title="What to commit to" span={6}>
        <fieldset class="commitments">
          <legend class="visually-hidden">What to commit to</legend>
          {offers.map(({ label, text }) => (
            <label key={label}>
              <input type="radio" name="commitment" checked={label === offer.label} onChange={() => setPicked(label)} />
              <span>
                {text} <span class="small">{label}</span>
              </span>
            </label>
          ))}
        </fieldset>
        <p>
          <CarefulButton class="primary" onClick={() => void commit(offer.code, now())}>
            Commit
          </CarefulButton>
        </p>
      </Card>
      <Pending answer={answer} label="Looking at your games…">
        {({ before }) => <Track title="How you have kept to it so far" track={before} />}
      </Pending>
    </>
  );
}

function Choose() {
  const limit = chosen("limit");
  return (
    <>
      <header>
        <h2>Commit to one thing.</h2>
        <p class="lead">Later visits set your games from now on beside those before.</p>
      </header>
      <Pending answer={useSection("tonight.offers", { limit })} label="Looking for targets…">
        {(offers) => offers.length > 0 && <Commit offers={offers} />}
      </Pending>
      {!limit && (
        <Card title="Pick a limit to commit to">
          <Presets />
        </Card>
      )}
    </>
  );
}

const WHERE = {
  link: "This page’s address holds your commitment. Bookmark it to come back.",
  storing: "Storing…",
  device: "Your commitment is stored on this device.",
  other: "This one is from the link. Yours is safe on this device.",
};

const askToEnd = () =>
  ask({
    title: "End this commitment?",
    text: "Your games stay, but they are no longer judged against it.",
    yes: "Yes, end it",
    act: () => commit("", ""),
  });

function Outcome() {
  const where = whereIs("commitment");
  const answer = useSection("tonight.outcome", { commitment: chosen("promise"), since: chosen("from") });
  return (
    <>
      <Pending answer={answer} label="Looking at your games since…">
        {({ commitment, answer, before, since, keeping, facts, caveat, method }) => (
          <>
            <header>
              <h2>{answer}</h2>
              <p class="lead">{commitment}</p>
            </header>
            <Track title="Before" track={before} />
            <Track title="Since" track={since} />
            <p class="visually-hidden">{keeping}</p>
            <Card title="Your results">
              {facts.map((sentence) => (
                <p key={sentence}>{sentence}</p>
              ))}
              {method && (
                <p class="small">
                  {caveat} {method}
                </p>
              )}
            </Card>
          </>
        )}
      </Pending>
      <div class="row">
        {where === "link" && remembering.value && answer.data && (
          <button onClick={() => void commit(chosen("promise"), chosen("from"))}>Keep it on this device</button>
        )}
        {where !== "other" && <CarefulButton onClick={askToEnd}>End this commitment</CarefulButton>}
        <p class="small">{WHERE[where]}</p>
      </div>
    </>
  );
}

export function DidItWork() {
  useWatch();
  return (
    <div id="promise" class="cards">
      {storeProblem.value && <Notice tone="problem" text={storeProblem.value} />}
      <OtherOnDevice part="commitment" />
      {chosen("promise") ? <Outcome /> : <Choose />}
    </div>
  );
}
