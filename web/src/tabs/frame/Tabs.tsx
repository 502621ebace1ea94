import { computed } from "@preact/signals";
import { report } from "../../data/report/state";
import { hrefWith, param } from "../../lib/route";

const TABS = {
  summary: { label: "Summary", needsGames: false, icon: "M4 6h16M4 12h16M4 18h10" },
  stop: { label: "Stop", needsGames: true, icon: "M9 3h6l6 6v6l-6 6H9l-6-6V9zM8 12h8" },
  improve: { label: "Improve", needsGames: false, icon: "m3 18 6-6 4 4 8-9m-6 0h6v6" },
  tonight: { label: "Tonight", needsGames: true, icon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z" },
};

export type Tab = keyof typeof TABS | "about";

const hasLiveGames = computed(() => !!report.value && !report.value.only_daily);
const available = computed(() =>
  Object.entries(TABS).filter(([, { needsGames }]) => hasLiveGames.value || !needsGames),
);

/** The tab that the URL asks for, once it can be shown. */
export const tab = computed(() => {
  const asked = param("tab");
  return (asked === "about" || available.value.some(([name]) => name === asked) ? asked : "summary") as Tab;
});

export const hrefOf = (name: Tab) => hrefWith({ tab: name === "summary" ? null : name, at: null });

export function Tabs() {
  return (
    <nav class="tabs no-print" aria-label="Sections">
      {available.value.map(([name, { label, icon }]) => (
        <a key={name} href={hrefOf(name as Tab)} aria-current={tab.value === name ? "page" : undefined}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon} />
          </svg>
          {label}
        </a>
      ))}
    </nav>
  );
}
