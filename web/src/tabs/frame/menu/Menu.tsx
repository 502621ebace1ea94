/** Everything that is not about the page in view. */
import { scanMore } from "../../../data/engine/scan";
import { scan } from "../../../data/engine/state";
import { report } from "../../../data/report/state";
import { hrefTo } from "../../../lib/route";
import { isSoundOn, setSound } from "../../shared/analysis/sound";
import { Device } from "./Device";
import { Exports } from "./Exports";
import "./menu.css";

export function Menu() {
  const { status, coverage } = scan.value;
  return (
    <div class="menu" id="menu">
      {report.value && coverage?.has_more && (
        <div>
          <button disabled={status !== "done"} onClick={scanMore}>
            Scan more
          </button>
        </div>
      )}
      {report.value && <Exports />}
      <Device />
      <div>
        <label>
          Move sounds
          <input type="checkbox" role="switch" checked={isSoundOn()} onChange={() => setSound(!isSoundOn())} />
        </label>
        <a href={hrefTo("board")}>Analysis board</a>
        <a href={hrefTo("about")}>How this works</a>
      </div>
    </div>
  );
}
