/** Every page, by the value of `at` that opens it. A page with its tab's name is the one that the tab opens on. */

export const TABS = { summary: "Summary", stop: "Stop", games: "Games", improve: "Improve", tonight: "Tonight" };

export type Tab = keyof typeof TABS;

export interface Page {
  /** None for a page that stands outside the tabs. */
  tab?: Tab;
  title: string;
  /** Whether the tab's row of pages leads here. */
  listed?: true;
  /** The ids of elements on the page. `at` may name one, and the page then opens scrolled to it. */
  parts?: readonly string[];
  /** Whether it has something to show before there is a report. */
  standsAlone?: true;
}

const TABLE = {
  summary: { tab: "summary", title: "Summary", parts: ["fix"], standsAlone: true },

  stop: { tab: "stop", title: "Verdict", listed: true },
  "sure-session": { tab: "stop", title: "Game in the session" },
  "sure-losses": { tab: "stop", title: "After losses" },
  "sure-hour": { tab: "stop", title: "Time of day" },
  "sure-weekday": { tab: "stop", title: "Day of the week" },
  sessions: { tab: "stop", title: "Sessions", listed: true, parts: ["slump"] },
  habits: { tab: "stop", title: "Habits", listed: true },
  clock: { tab: "stop", title: "Clock", listed: true },

  games: { tab: "games", title: "Games", listed: true },
  repertoire: { tab: "games", title: "Openings", listed: true, parts: ["openings", "repeats"] },
  opponents: { tab: "games", title: "Opponents", listed: true },
  paste: { tab: "games", title: "Any game", listed: true, standsAlone: true },
  game: { tab: "games", title: "Review" },
  board: { tab: "games", title: "Analysis board", standsAlone: true },

  improve: { tab: "improve", title: "Today", listed: true, parts: ["practice", "drills", "plan"], standsAlone: true },
  mistakes: {
    tab: "improve",
    title: "Mistakes",
    listed: true,
    parts: ["defeats", "positions", "points", "conversion"],
  },
  progress: { tab: "improve", title: "Progress", listed: true },
  calculator: { tab: "improve", title: "Study calculator", listed: true, standsAlone: true },

  tonight: { tab: "tonight", title: "Tonight", listed: true, parts: ["limit"] },
  promise: { tab: "tonight", title: "Did it work?", listed: true },

  about: { title: "How this works", standsAlone: true },
} as const satisfies Record<string, Page>;

export type PageId = keyof typeof TABLE;

/** What a link can lead to: a page, or a part of one. */
export type Anchor = PageId | Extract<(typeof TABLE)[PageId], { parts: unknown }>["parts"][number];

export const PAGES: Record<PageId, Page> = TABLE;

export const PAGE_IDS = Object.keys(PAGES) as PageId[];

/** The page that an anchor is, or is on. */
export const pageOf = (anchor: string | null) =>
  PAGE_IDS.find((id) => id === anchor || PAGES[id].parts?.includes(anchor ?? ""));

export const needsSessions = (page: PageId) => PAGES[page].tab === "stop" || PAGES[page].tab === "tonight";
