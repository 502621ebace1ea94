/** Committing to a limit or a clock target, and how it has gone since. */
import { useId } from "preact/hooks";
import { commit, keptIn, saved } from "../../data/limit/saved";
import { report, useSection } from "../../data/report/state";
import { remembering } from "../../data/store/store";
import type { Rule } from "../../lib/python/contract";
import { useCall } from "../../lib/python/useCall";
import { setParams } from "../../lib/route";
import { ask } from "../../lib/ui/ask";
import { CarefulButton } from "../../lib/ui/CarefulButton";
import { Pending } from "../../lib/ui/Pending";

/** The present minute on the report's wall clock, as a datetime-local field writes it. */
const localNow = () =>
  new Date().toLocaleString("sv", { timeZone: report.value?.timezone }).slice(0, 16).replace(" ", "T");

function Commit({ offers }: { offers: Rule[] }) {
  const id = useId();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    void commit(form.get("promise") as string, form.get("from") as string);
    setParams({ at: "promise" }, { replace: true }); // so that the link opens here
  }

  if (!offers.length) return <p>Set a limit first. Then commit to it here, and later visits will show how it went.</p>;
  return (
    <form class="stack" onSubmit={submit}>
      <p>Commit to one thing. Later visits judge only the games that you play from then on.</p>
      <fieldset class="stack">
        <legend class="visually-hidden">What to commit to</legend>
        {offers.map(({ label, text, code }, index) => (
          <label key={label + code} class="tick">
            <input type="radio" name="promise" value={code} defaultChecked={!index} required />
            <span>
              {text} <span class="small">{label}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <div class="row commit">
        <div class="field">
          <label for={id}>From</label>
          <input
            id={id}
            name="from"
            type="datetime-local"
            ref={(input) => void (input && (input.value ||= localNow()))}
            required
          />
        </div>
        <button class="primary">Commit</button>
      </div>
    </form>
  );
}

function Choose() {
  return (
    <Pending answer={useSection("tonight.promises", { limit: saved("limit") })} label="Looking for targets…">
      {(offers) => <Commit offers={offers} />}
    </Pending>
  );
}

const WHERE = {
  link: "This page’s address holds your commitment. Bookmark it to come back.",
  saving: "Saving…",
  device: "Your commitment is kept on this device.",
  other: "This one is from the link. Yours is safe on this device.",
};

const askToEnd = () =>
  ask({
    title: "End this commitment?",
    text: "Your games stay, but they are no longer judged against it.",
    yes: "Yes, end it",
    act: () => commit("", ""),
  });

function Review({ version }: { version: string }) {
  const where = keptIn("commitment");
  const answer = useCall("tonight.progress", { promise: saved("promise"), since: saved("from") }, version);
  return (
    <>
      <Pending answer={answer} label="Looking at your games since…">
        {({ promise, claim, facts }) => (
          <>
            <p class="small">{promise}</p>
            <h3>{claim.answer}</h3>
            {[...facts, claim.evidence].map((sentence) => (
              <p key={sentence}>{sentence}</p>
            ))}
          </>
        )}
      </Pending>
      <p class="small">{WHERE[where]}</p>
      {where !== "other" && (
        <div class="row">
          {where === "link" && remembering.value && answer.data && (
            <button onClick={() => void commit(saved("promise"), saved("from"))}>Keep it on this device</button>
          )}
          <CarefulButton onClick={askToEnd}>End this commitment</CarefulButton>
        </div>
      )}
    </>
  );
}

/** `version` changes with the games, so that a check that brings none redoes nothing. */
export function DidItWork({ version }: { version: string }) {
  return saved("promise") ? <Review version={version} /> : <Choose />;
}
