/** The foot of every page: the scan's progress and its one button, with the offer to remember the work. */
import { useLayoutEffect } from "preact/hooks";
import { readFailed, storeFailed } from "../../data/engine/evaluations";
import { followScan, pause, resume, savesData } from "../../data/engine/scan";
import { scan, type Scan } from "../../data/engine/state";
import { count } from "../../lib/count";
import { useOnce } from "../../lib/ui/CarefulButton";
import { Notice } from "../../lib/ui/Notice";
import { Remember } from "./Remember";
import "./scan.css";

const games = (n: number) => count(n, "game");

const hasBegun = ({ coverage, failure }: Scan) => !savesData() || !!coverage?.games || !!failure;

function statusOf(now: Scan): string {
  const { status, coverage } = now;
  if (status === "paused" && !hasBegun(now)) return "Stockfish can find your mistakes. It is a 2 MB download.";
  if (!coverage) return status === "paused" ? "Paused." : "Starting Stockfish…";
  if (status === "done") return coverage.games ? `${games(coverage.games)} scanned.` : "No game here can be scanned.";
  if (!coverage.left) return status === "paused" ? "Paused." : "Taking a deeper look…";
  const progress = `${coverage.games.toLocaleString("en")} of ${games(coverage.games + coverage.left)}`;
  return status === "paused" ? `Paused at ${progress}.` : `Scanning: ${progress}.`;
}

function actionOf(now: Scan): [string, () => void] | null {
  if (now.status === "running") return ["Pause", pause];
  if (now.status === "paused") return [hasBegun(now) ? "Resume" : "Scan my games", resume];
  return null;
}

export function ScanBar() {
  useLayoutEffect(followScan, []);
  const once = useOnce();
  const now = scan.value;
  const { status, coverage, failure } = now;
  const [label, act] = actionOf(now) ?? [];
  return (
    <section class="scan no-print" id="scan" aria-label="Scan" data-state={status} data-games={coverage?.games ?? 0}>
      <div class="scan-control">
        {/* Announced only when it stops: a running count would drown everything else. */}
        <p class="small" aria-live={status === "running" ? "off" : "polite"}>
          {statusOf(now)} {status === "done" && coverage?.passed_over}
        </p>
        {/* One button throughout, so that it keeps the keyboard's focus. The second tap of two does nothing. */}
        {act && (
          <button class={hasBegun(now) ? undefined : "primary"} onClick={once(act)}>
            {label}
          </button>
        )}
        <progress
          aria-label="Games scanned"
          hidden={status === "done"}
          value={coverage?.games ?? 0}
          max={coverage ? coverage.games + coverage.left || 1 : 1}
        />
      </div>
      <Remember />
      {failure && <Notice tone="problem" text={`${failure.message} What was scanned is safe.`} />}
      {readFailed.value && <Notice text="Your earlier scan could not be read from this device just now." />}
      {storeFailed.value && (
        <Notice tone="problem" text="This device would not store the newest results of the scan." />
      )}
    </section>
  );
}
