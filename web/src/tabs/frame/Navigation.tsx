/** The five tabs, and the row of pages within one. */
import { computed } from "@preact/signals";
import { last } from "../../data/report/last";
import { analysed, report, reportState } from "../../data/report/state";
import { needsSessions, PAGE_IDS, PAGES, TABS, type PageId, type Tab } from "../../lib/pages";
import { hrefTo, place } from "../../lib/route";
import { Icon } from "../../lib/ui/Icon";

const ICONS: Record<Tab, string> = {
  summary: "M4 4h7v9H4zm11 0h5v5h-5zm0 9h5v7h-5zM4 17h7v3H4z",
  stop: "M9 3h6l6 6v6l-6 6H9l-6-6V9zM8 12h8",
  games: "M12 3a3 3 0 0 1 2 5.2V10h1.5M12 3a3 3 0 0 0-2 5.2V10H8.5m1.5 0c0 4-3 5-3 8v2h10v-2c0-3-3-4-3-8",
  improve: "m3 18 6-6 4 4 8-9m-6 0h6v6",
  tonight: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
};

const hasGames = computed(() => !!analysed.value || reportState.value === "loading");

/** Daily games form no sessions, so there is nothing for Stop or Tonight to judge. */
const isOpen = (page: PageId) =>
  !!PAGES[page].standsAlone || (hasGames.value && !(report.value?.only_daily && needsSessions(page)));

/** The page that the address asks for or, where that needs games and there are none, the nearest that does not. */
export const shownPage = computed((): PageId => {
  const { page } = place.value;
  if (page === "improve" ? !analysed.value && !last.value.head : PAGES[page].tab === "improve" && !hasGames.value)
    return "calculator";
  return isOpen(page) ? page : "summary";
});

const shownTab = computed(() => PAGES[shownPage.value].tab);

export function Tabs() {
  return (
    <nav class="tabs no-print" aria-label="Sections">
      {(Object.keys(TABS) as Tab[]).filter(isOpen).map((tab) => (
        <a key={tab} href={hrefTo(tab)} aria-current={shownTab.value === tab ? "page" : undefined}>
          <Icon path={ICONS[tab]} />
          {TABS[tab]}
        </a>
      ))}
    </nav>
  );
}

export function PageLinks() {
  const pages = PAGE_IDS.filter((id) => PAGES[id].tab === shownTab.value && PAGES[id].listed);
  if (!pages.length) return null;
  return (
    <div class="chips page-links no-print" role="group" aria-label="Pages">
      {pages.map((id) => (
        <a key={id} class="chip" href={hrefTo(id)} aria-current={shownPage.value === id ? "page" : undefined}>
          {PAGES[id].title}
        </a>
      ))}
    </div>
  );
}
