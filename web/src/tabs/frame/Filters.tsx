/** A chip for each filter that is set, and one that counts the games they leave and opens their controls. */
import { choices, report } from "../../data/report/state";
import { count } from "../../lib/count";
import { setParams } from "../../lib/route";
import { Dropdown } from "../../lib/ui/Dropdown";
import { Icon } from "../../lib/ui/Icon";
import { lazy } from "../../lib/ui/lazy";
import { chosenFilters } from "../shared/filterWords";

const Controls = lazy(async () => (await import("./FilterControls")).FilterControls);

export function FilterButton() {
  const games = report.value && count(report.value.games, "game");
  if (!choices.value) return null;
  return (
    <Dropdown
      class="chip opens"
      label={
        <>
          <Icon path="M4 7h16M7 12h10m-7 5h4" />{" "}
          <span class={games ? "wide-only" : undefined}>Filters{games && ":"}</span> {games}
        </>
      }
    >
      <Controls choices={choices.value} />
    </Dropdown>
  );
}

export function FilterChips() {
  const chosen = chosenFilters();
  if (!chosen.length) return null;
  return (
    <div class="chips filters no-print" role="group" aria-label="Filters">
      {chosen.map(({ label, without }) => (
        <button key={label} class="chip chosen" aria-label={`Remove ${label}`} onClick={() => setParams(without)}>
          {label} <Icon path="m8 8 8 8m0-8-8 8" />
        </button>
      ))}
    </div>
  );
}
