/** A chip for each filter that is set, and one that counts the games they leave and opens their controls. */
import { report } from "../../data/report/state";
import { count } from "../../lib/count";
import type { Choices } from "../../lib/python/contract";
import { setParams } from "../../lib/route";
import { Dropdown } from "../../lib/ui/Dropdown";
import { Icon } from "../../lib/ui/Icon";
import { lazy } from "../../lib/ui/lazy";
import { chosenFilters, filterSummary } from "../shared/filterWords";

const Controls = lazy(async () => (await import("./FilterControls")).FilterControls);

export function Filters({ choices }: { choices: Choices }) {
  const games = report.value && count(report.value.games, "game");
  return (
    <div class="chips filters">
      {chosenFilters().map(({ label, without }) => (
        <button
          key={label}
          class="chip chosen"
          aria-label={`Remove the filter ${label}`}
          onClick={() => setParams(without)}
        >
          {label} <Icon path="m8 8 8 8m0-8-8 8" />
        </button>
      ))}
      <Dropdown
        class="chip opens"
        label={
          <>
            <Icon path="M4 7h16M7 12h10m-7 5h4" /> <span class="wide-only">Filters{games && ":"}</span> {games}
          </>
        }
      >
        <Controls choices={choices} />
      </Dropdown>
      <p class="print-only small">{[filterSummary(), ...(report.value?.notes ?? [])].join(". ")}</p>
    </div>
  );
}
