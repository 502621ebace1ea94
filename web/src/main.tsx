import "./lib/ui/base.css";
import "./lib/ui/parts.css";
import "./tabs/frame/frame.css";
import { render } from "preact";
import { App } from "./App";
import { workOffline } from "./offline/register";
import { python } from "./lib/python/client";
import { followGames } from "./data/report/state";
import { followUrl } from "./data/sources/search";

const supported = typeof WebAssembly === "object" && typeof Worker === "function" && "any" in AbortSignal;
const root = document.getElementById("app");

// Otherwise the message in index.html stays.
if (supported && root) {
  python.start().catch(() => undefined); // whatever needs Python reports the failure
  followGames();
  followUrl();
  root.replaceChildren();
  render(<App />, root);
  workOffline();
}
