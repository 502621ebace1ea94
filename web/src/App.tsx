import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { last } from "./data/report/last";
import { analysed, report, reportState } from "./data/report/state";
import { gamesVersion, searchId } from "./data/sources/search";
import { remembering } from "./data/player";
import { param } from "./lib/route";
import { lazy } from "./lib/ui/lazy";
import { Head } from "./tabs/frame/Head";
import { DropTarget } from "./tabs/frame/search/Files";
import { isFolded } from "./tabs/frame/search/fold";
import { SearchForm } from "./tabs/frame/search/SearchForm";
import { hrefOf, tab, Tabs } from "./tabs/frame/Tabs";

const Summary = lazy(async () => (await import("./tabs/summary/Summary")).Summary);
const Stop = lazy(async () => (await import("./tabs/stop/Stop")).Stop);
const Improve = lazy(async () => (await import("./tabs/improve/Improve")).Improve);
const Tonight = lazy(async () => (await import("./tabs/tonight/Tonight")).Tonight);
const About = lazy(async () => (await import("./tabs/about/About")).About);

const FORM_TABS = ["summary", "improve"];

function Pitch() {
  return (
    <div class="pitch">
      <h1>Know when to stop. Know what to study.</h1>
      <p>Type your username. In a minute, see what your games say about tilt, and a mistake of your own on a board.</p>
    </div>
  );
}

function Promises() {
  return (
    <dl class="promises">
      <div>
        <dt>An honest verdict</dt>
        <dd>Most losing streaks are luck. You get a rule only when your games back it up.</dd>
      </div>
      <div>
        <dt>Your own mistakes</dt>
        <dd>The moves that lose your games, why they lose, and five to practise each day.</dd>
      </div>
      <div>
        <dt>Private</dt>
        <dd>No sign-up. The analysis runs in this browser, and we never see your name.</dd>
      </div>
    </dl>
  );
}

function Content() {
  if (tab.value === "about") return <About />;
  if (tab.value === "improve") return <Improve />;
  if (tab.value === "summary") return (analysed.value ?? last.value.head) && <Summary report={report.value} />;
  if (!report.value) return null;
  return tab.value === "stop" ? <Stop report={report.value} /> : <Tonight />;
}

export function App() {
  const main = useRef<HTMLElement>(null);
  const landing = reportState.value === "idle" && tab.value === "summary";
  useEffect(() => {
    if (!param("at")) scrollTo(0, 0);
  }, [tab.value]);
  useSignalEffect(() => {
    if (gamesVersion.value || remembering.value) Summary.fetchCode(); // while its content is worked out, or read
  });

  function skipToContent(event: Event) {
    event.preventDefault(); // the fragment holds the page's state
    main.current?.focus();
  }

  return (
    <div class={landing ? "page landing" : "page"}>
      <a class="skip-link" href="#content" onClick={skipToContent}>
        Skip to content
      </a>
      <header class="masthead">
        <a class="brand" href="#">
          <img src="icon.svg" alt="" width="28" height="28" />
          Tilt Clock
        </a>
        <Tabs />
        <a class="no-print" href={hrefOf("about")} aria-current={tab.value === "about" ? "page" : undefined}>
          How this works
        </a>
      </header>
      <main id="content" ref={main} tabIndex={-1}>
        {landing && <Pitch />}
        <div id="search" hidden={isFolded.value || (!report.value && !FORM_TABS.includes(tab.value))}>
          <SearchForm />
        </div>
        <DropTarget />
        {landing && <Promises />}
        <Head />
        <Content key={searchId.value} />
      </main>
      <footer class="small no-print">
        <a href="LICENSE.txt">Free software</a> · <a href="THIRD-PARTY-NOTICES.txt">Credits</a>
        {(landing || tab.value === "about") && " · Not affiliated with Chess.com or Lichess"}
      </footer>
    </div>
  );
}
