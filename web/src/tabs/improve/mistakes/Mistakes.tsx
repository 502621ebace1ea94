/** The counts stand beside the boards that they lead to. */
import { resume } from "../../../data/engine/scan";
import { scan } from "../../../data/engine/state";
import { Card } from "../../../lib/ui/Card";
import { Comparisons } from "./Comparisons";
import { Conversion } from "./Conversion";
import { Defeats } from "./Defeats";
import "./mistakes.css";
import { Positions } from "./Positions";

function Unscanned({ canScan }: { canScan: boolean }) {
  return (
    <Card id="defeats" title="How you lose">
      <p>
        {canScan
          ? "Stockfish can find what decided each of your losses, and put your mistakes on boards."
          : "None of these games has moves that can be scanned."}
      </p>
      {canScan && (
        <div>
          <button class="primary" onClick={resume}>
            Find my mistakes
          </button>
        </div>
      )}
    </Card>
  );
}

export function Mistakes() {
  const { status, coverage } = scan.value;
  if (!coverage?.games && status !== "running")
    return (
      <>
        <Unscanned canScan={status === "paused"} />
        <Conversion />
      </>
    );
  return (
    <div class="mistakes">
      <div class="mistakes-counts">
        <Defeats />
        <Conversion />
      </div>
      <Positions />
      <Comparisons />
    </div>
  );
}
