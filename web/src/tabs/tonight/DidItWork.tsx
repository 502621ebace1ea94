/** Committing to a limit or a clock target, and how it has gone since. */
import { remembering, whereIs } from "../../data/player";
import { commit, chosen } from "../../data/limit/limit";
import { useSection } from "../../data/report/state";
import type { Rule } from "../../lib/python/contract";
import { setParams } from "../../lib/route";
import { ask } from "../../lib/ui/ask";
import { CarefulButton } from "../../lib/ui/CarefulButton";
import { Pending } from "../../lib/ui/Pending";

function Commit({ offers }: { offers: Rule[] }) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    void commit(form.get("commitment") as string, new Date().toISOString().replace(/\.\d+/, ""));
    setParams({ at: "promise" }, { replace: true }); // so that the link opens here
  }

  if (!offers.length) return <p>Set a limit first. Then commit to it here, and later visits will show how it went.</p>;
  return (
    <form class="stack" onSubmit={submit}>
      <p>Commit to one thing. Later visits set your games from now on beside those before.</p>
      <fieldset class="stack">
        <legend class="visually-hidden">What to commit to</legend>
        {offers.map(({ label, text, code }, index) => (
          <label key={label + code} class="tick">
            <input type="radio" name="commitment" value={code} defaultChecked={!index} required />
            <span>
              {text} <span class="small">{label}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <p>
        <button class="primary">Commit</button>
      </p>
    </form>
  );
}

function Choose() {
  return (
    <Pending answer={useSection("tonight.offers", { limit: chosen("limit") })} label="Looking for targets…">
      {(offers) => <Commit offers={offers} />}
    </Pending>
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
        {({ commitment, answer, facts, caveat, method }) => (
          <>
            <p class="small">{commitment}</p>
            <h3>{answer}</h3>
            {facts.map((sentence) => (
              <p key={sentence}>{sentence}</p>
            ))}
            {method && (
              <p class="small">
                {caveat} {method}
              </p>
            )}
          </>
        )}
      </Pending>
      <p class="small">{WHERE[where]}</p>
      {where !== "other" && (
        <div class="row">
          {where === "link" && remembering.value && answer.data && (
            <button onClick={() => void commit(chosen("promise"), chosen("from"))}>Keep it on this device</button>
          )}
          <CarefulButton onClick={askToEnd}>End this commitment</CarefulButton>
        </div>
      )}
    </>
  );
}

export const DidItWork = () => (chosen("promise") ? <Outcome /> : <Choose />);
