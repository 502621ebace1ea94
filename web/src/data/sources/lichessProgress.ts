/** How long a Lichess download still has to go. */
import type { Step } from "./source";

/** How many games there were when the stream last began, and when that was. */
export interface Pace {
  from: number;
  at: number;
}

const USUAL_GAMES_PER_S = 20;

function timeLeft(seconds: number): string {
  if (seconds < 45) return "under 1 min left";
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? `about ${minutes} min left` : `about ${Math.round(minutes / 60)} hours left`;
}

export function streamStep(received: number, total: number | undefined, pace: Pace): Step {
  if (!total) return { label: "Downloading from Lichess" };
  const elapsedS = (Date.now() - pace.at) / 1000;
  const perS = elapsedS > 3 && received > pace.from ? (received - pace.from) / elapsedS : USUAL_GAMES_PER_S;
  const label = `Downloading from Lichess: ${timeLeft((total - received) / perS)}`;
  return { label, share: Math.min(1, received / total) };
}
