/** The player's own limit. */
import { useId } from "preact/hooks";
import { chosen, setLimit } from "../../data/limit/limit";
import { timezone } from "../../data/report/options";
import { ask } from "../../lib/ui/ask";
import { CarefulButton } from "../../lib/ui/CarefulButton";

const COUNT = { type: "number", min: 1, max: 999, inputMode: "numeric" } as const;

const FIELDS = {
  games: { label: "Games", ...COUNT },
  losses: { label: "Losses", ...COUNT },
  streak: { label: "Losses in a row", ...COUNT },
  minutes: { label: "Minutes", ...COUNT, max: 1440 },
  bedtime: { label: "Bedtime", type: "time" },
} as const;

const valueIn = (limit: string, name: string) => new RegExp(`(?:^|,)${name}:([^,]*)`).exec(limit)?.[1] ?? "";

const askToRemove = () =>
  ask({
    title: "Remove your limit?",
    text: "You can set a new one at any time.",
    yes: "Yes, remove",
    act: () => setLimit(""),
  });

export function LimitForm() {
  const id = useId();
  const limit = chosen("limit");

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const filled = [...(event.currentTarget as HTMLFormElement).querySelectorAll("input")].filter(({ value }) => value);
    const parts = filled.map(({ name, type, value }) => `${name}:${type === "number" ? Number(value) : value}`);
    if (!parts.length && limit) return askToRemove();
    void setLimit(parts.join(","));
    scrollTo(0, 0); // where the answer is
  }

  return (
    <form class="limit-form" onSubmit={submit}>
      <p class="small">Whichever comes first ends the session. Time zone: {timezone()}.</p>
      <div class="limit-fields" key={limit}>
        {Object.entries(FIELDS).map(([name, { label, ...input }]) => (
          <div key={name} class="field">
            <label for={id + name}>{label}</label>
            <input id={id + name} name={name} defaultValue={valueIn(limit, name)} {...input} />
          </div>
        ))}
      </div>
      <div class="row">
        <button class="primary">Set limit</button>
        {limit && <CarefulButton onClick={askToRemove}>Remove limit</CarefulButton>}
      </div>
    </form>
  );
}
