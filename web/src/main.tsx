/** The page's entry point. Importing a module starts nothing: whatever runs from the outset is started here. */
import "./lib/ui/tokens.css";
import "./lib/ui/base.css";
import "./lib/ui/parts.css";
import "./lib/ui/ask.css";
import "./tabs/frame/frame.css";
import "./tabs/frame/print.css";
import { render } from "preact";
import { App } from "./App";
import { scanWhenReady } from "./data/engine/start";
import { watchWhenReady } from "./data/limit/start";
import { prepareWhenRemembered } from "./data/practice/start";
import { browserZone } from "./data/report/options";
import { followGames } from "./data/report/state";
import { reopen } from "./data/sources/navigate";
import { followUrl } from "./data/sources/search";
import { python } from "./lib/python/client";
import { denyPyScriptStorage } from "./lib/python/noPyScriptStorage";
import { followFragment } from "./lib/route";
import { followScroll } from "./lib/scroll";
import { workOffline } from "./offline/register";

// Pyodide and Stockfish need Safari 16.4, which is also the first to have CompressionStream.
const supported = ["WebAssembly", "Worker", "CompressionStream"].every((name) => name in window);
const root = document.getElementById("app");

// Otherwise the message in index.html stays.
if (supported && root) {
  denyPyScriptStorage();
  python.start().catch(() => undefined); // whatever needs Python reports the failure
  followFragment();
  followScroll();
  followGames();
  scanWhenReady();
  watchWhenReady();
  prepareWhenRemembered();
  followUrl();
  void reopen();
  root.replaceChildren();
  render(<App />, root);
  workOffline();
  setTimeout(browserZone); // the first use of Intl is slow, so it gets a task of its own
}
