import { useEffect, useState } from "preact/hooks";
import { asFailure } from "../failure";
import { setParams, type Changes } from "../route";
import { accounts, parseAccount } from "./accounts";
import { restart, searchId } from "./search";
import "./sources.css";

/** Go to a search. Asking for the one already shown runs it afresh. */
function go(changes: Changes) {
  const before = searchId.peek();
  setParams({ chesscom: null, sample: null, account: null, tab: null, ...changes });
  if (searchId.peek() === before) restart();
}

export function SearchForm() {
  const named = accounts.value[0]?.name ?? "";
  const [typed, setTyped] = useState(named);
  const [problem, setProblem] = useState("");
  useEffect(() => setTyped(named), [named]);

  function submit(event: Event) {
    event.preventDefault();
    try {
      const { site, name } = parseAccount(typed);
      setProblem("");
      go({ [site]: name });
    } catch (error) {
      setProblem(asFailure(error).message);
    }
  }

  return (
    <form class="search no-print" onSubmit={submit} noValidate>
      <label for="username">Username</label>
      <div class="search-row">
        <input
          id="username"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          placeholder="Your Chess.com name"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={problem !== ""}
          aria-describedby="username-problem"
        />
        <button class="primary">Analyse</button>
      </div>
      <p id="username-problem" class="field-problem" role="alert">
        {problem}
      </p>
      <button type="button" class="link" onClick={() => go({ sample: "1" })}>
        Try a sample player
      </button>
    </form>
  );
}
