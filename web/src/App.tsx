import { useSignalEffect } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { last } from "./data/report/last";
import { analysed, report, reportState } from "./data/report/state";
import { gamesVersion, searchId } from "./data/sources/search";
import { remembering } from "./data/player";
import { needsSessions, PAGES, type PageId } from "./lib/pages";
import { place } from "./lib/route";
import { lazy } from "./lib/ui/lazy";
import { Head } from "./tabs/frame/Head";
import { Masthead } from "./tabs/frame/Masthead";
import { shownPage } from "./tabs/frame/Navigation";
import { DropTarget } from "./tabs/frame/search/Files";
import { isFolded } from "./tabs/frame/search/fold";
import { SearchForm } from "./tabs/frame/search/SearchForm";
import { Start } from "./tabs/start/Start";

const Summary = lazy(async () => (await import("./tabs/summary/Summary")).Summary);
const Evidence = lazy(async () => (await import("./tabs/stop/verdict/Evidence")).Evidence);
const ScanBar = lazy(async () => (await import("./tabs/shared/ScanBar")).ScanBar);

/** What draws each page of `lib/pages.ts`: some cards, which go straight into the page's grid. */
const COMPONENTS: Record<PageId, ComponentType> = {
  summary: Summary,
  stop: lazy(async () => (await import("./tabs/stop/verdict/Stop")).Stop),
  "sure-session": () => <Evidence name="session" />,
  "sure-losses": () => <Evidence name="losses" />,
  "sure-hour": () => <Evidence name="hour" />,
  "sure-weekday": () => <Evidence name="weekday" />,
  sessions: lazy(async () => (await import("./tabs/stop/sessions/Sessions")).Sessions),
  habits: lazy(async () => (await import("./tabs/stop/habits/Habits")).Habits),
  clock: lazy(async () => (await import("./tabs/stop/habits/Clock")).Clock),
  games: lazy(async () => (await import("./tabs/games/list/GameList")).GameList),
  repertoire: lazy(async () => (await import("./tabs/games/openings/Openings")).Openings),
  opponents: lazy(async () => (await import("./tabs/games/opponents/Opponents")).Opponents),
  game: lazy(async () => (await import("./tabs/games/review/Review")).OwnGame),
  paste: lazy(async () => (await import("./tabs/games/review/Paste")).Paste),
  board: lazy(async () => (await import("./tabs/games/board/BoardPage")).BoardPage),
  improve: lazy(async () => (await import("./tabs/improve/Improve")).Improve),
  mistakes: lazy(async () => (await import("./tabs/improve/mistakes/Mistakes")).Mistakes),
  progress: lazy(async () => (await import("./tabs/improve/progress/Progress")).Progress),
  calculator: lazy(async () => (await import("./tabs/improve/calculator/Calculator")).Calculator),
  tonight: lazy(async () => (await import("./tabs/tonight/Tonight")).Tonight),
  promise: lazy(async () => (await import("./tabs/tonight/DidItWork")).DidItWork),
  about: lazy(async () => (await import("./tabs/about/About")).About),
};

/** Pages whose first heading says more than their title does. */
const HEADED = /^(summary|stop|sure-.*|tonight|about)$/;

/** Stop and Tonight judge, so they wait for the whole download. The rest can begin on part of a slow one. */
function hasContent(page: PageId): boolean {
  if (needsSessions(page)) return !!report.value;
  return (
    !!analysed.value ||
    (/^(summary|improve)$/.test(page) ? !!last.value.head : /^(calculator|board|paste|about)$/.test(page))
  );
}

function Content({ page }: { page: PageId }) {
  const Component = COMPONENTS[page];
  const title = <h1 class="visually-hidden">{PAGES[page].title}</h1>;
  if (!hasContent(page)) return page === "summary" ? null : title;
  return (
    <>
      {!HEADED.test(page) && title}
      <Component key={`${page === "calculator" || searchId.value} ${place.value.subject}`} />
    </>
  );
}

export function App() {
  const main = useRef<HTMLElement>(null);
  const page = shownPage.value;
  const isStart = reportState.value === "idle" && page === "summary";
  useSignalEffect(() => {
    if (gamesVersion.value || remembering.value) Summary.fetchCode(); // while its content is worked out, or read
  });

  const shown = `${isStart} ${page} ${place.value.subject}`;
  const first = useRef<string | null>(shown);
  useEffect(() => {
    if (first.current === shown) return;
    first.current = null;
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true }); // its owner has gone
  }, [shown]);

  function skipToContent(event: Event) {
    event.preventDefault(); // the fragment holds the page's state
    main.current?.focus();
  }

  return (
    <div class="page">
      <a class="skip-link" href="#content" onClick={skipToContent}>
        Skip to content
      </a>
      <Masthead />
      <main id="content" class="measure cards" ref={main} tabIndex={-1} data-page={page}>
        <Start shown={isStart}>
          <div id="search" hidden={isFolded.value || (!report.value && /^(board|paste|about)$/.test(page))}>
            <SearchForm />
          </div>
        </Start>
        <DropTarget />
        <Head />
        <Content page={page} />
        {analysed.value && page !== "about" && <ScanBar />}
      </main>
      <footer class="measure small no-print">
        <a href="LICENSE.txt">Free software</a> · <a href="THIRD-PARTY-NOTICES.txt">Credits</a> · Not affiliated with
        Chess.com or Lichess
      </footer>
    </div>
  );
}
