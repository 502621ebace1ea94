import { useLayoutEffect, useState } from "preact/hooks";
import { accounts, fileSet, parseAccount, siteOf, typed, type Account } from "../../../data/sources/accounts";
import { addAccount, canAdd, go } from "../../../data/sources/navigate";
import { asFailure } from "../../../lib/failure";
import { SITE_NAMES, type Site } from "../../../lib/net/queue";
import { hrefTo, params } from "../../../lib/route";
import { FilePicker } from "./Files";
import { keepForm } from "./fold";
import { Remembered, removeMember, RestoreLink } from "./Remembered";
import "./search.css";

/** Everything that counts as this one person, once there is more than a single account. */
function Members() {
  const members = [
    ...accounts.value.map(({ site, name }) => ({ key: site, value: name, label: `${name} on ${SITE_NAMES[site]}` })),
    ...(fileSet.value ? [{ key: "files", value: fileSet.value, label: "Your files" }] : []),
    ...params.value.getAll("player").map((name) => ({ key: "player", value: name, label: `${name} in the files` })),
  ];
  if (members.length < 2 && !fileSet.value) return null;
  return (
    <ul class="row members" aria-label="Counted as one person">
      {members.map(({ key, value, label }) => (
        <li key={label}>
          <button type="button" class="chip" aria-label={`Remove ${label}`} onClick={() => removeMember(key, value)}>
            {label} ×
          </button>
        </li>
      ))}
    </ul>
  );
}

export function SearchForm() {
  const named = accounts.value.at(-1);
  const { name, site } = typed.value;
  const [adding, setAdding] = useState(false);
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => {
    typed.value = named ?? { site, name: "" };
    setAdding(false);
  }, [named?.name, named?.site, accounts.value.length]);
  const extending = adding && canAdd.value;

  function submit(event: Event) {
    event.preventDefault();
    let account: Account;
    try {
      account = parseAccount(name, site);
    } catch (error) {
      return setProblem(asFailure(error).message);
    }
    setProblem("");
    setAdding(false);
    if (extending) addAccount(account);
    else go({ [account.site]: account.name });
  }

  const type = (text: string) => (typed.value = { name: text, site: siteOf(text) ?? site });

  function toggleAdding() {
    setAdding(!extending);
    typed.value = (extending && named) || { site, name: "" };
    document.getElementById("username")?.focus();
  }

  return (
    <form class="search no-print" onSubmit={submit} onInput={keepForm} noValidate>
      <label for="username">{extending ? "Username of your other account" : "Username"}</label>
      <div class="search-row">
        <input
          id="username"
          value={name}
          onInput={(event) => type(event.currentTarget.value)}
          placeholder="Your name"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={problem !== ""}
          aria-describedby="username-problem"
        />
        <select
          aria-label="Platform"
          value={site}
          onChange={(event) => (typed.value = { name, site: event.currentTarget.value as Site })}
        >
          {Object.entries(SITE_NAMES).map(([key, label]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
        <button class="primary">{extending ? "Add" : "Analyse"}</button>
      </div>
      <p id="username-problem" class="field-problem" role="alert">
        {problem}
      </p>
      <div class="row search-links">
        {canAdd.value && (
          <button type="button" class="link" onClick={toggleAdding}>
            {extending ? "Don’t add one" : "Add another account"}
          </button>
        )}
        <FilePicker />
        {!canAdd.value && <a href={hrefTo("paste")}>Review any game</a>}
        {!canAdd.value && <RestoreLink />}
      </div>
      <Members />
      <Remembered />
    </form>
  );
}
