/** The top of every page: the tabs, the filters, whose games these are, and the menu. */
import { last } from "../../data/report/last";
import { report } from "../../data/report/state";
import { Dropdown } from "../../lib/ui/Dropdown";
import { Icon } from "../../lib/ui/Icon";
import { lazy } from "../../lib/ui/lazy";
import { FilterButton } from "./Filters";
import { Tabs } from "./Navigation";
import { isFolded, toggleForm } from "./search/fold";

const Menu = lazy(async () => (await import("./menu/Menu")).Menu);

function PlayerButton() {
  const player = (report.value ?? last.value.head)?.player;
  if (!player) return null;
  return (
    <button
      class="chip opens player-button"
      aria-expanded={!isFolded.value}
      aria-controls="search"
      title="Change player or add games"
      onClick={() => (toggleForm(), scrollTo(0, 0))}
    >
      <span>{player}</span>
    </button>
  );
}

export function Masthead() {
  return (
    <header class="masthead">
      <div class="measure">
        <a class="brand" href="#">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Tilt Clock</span>
        </a>
        <Tabs />
        <div class="masthead-tools">
          <FilterButton />
          <PlayerButton />
          <Dropdown
            class="chip"
            label={
              <>
                <Icon path="M4 7h16M4 12h16M4 17h16" /> <span class="wide-only">Menu</span>
              </>
            }
          >
            <Menu />
          </Dropdown>
        </div>
      </div>
    </header>
  );
}
