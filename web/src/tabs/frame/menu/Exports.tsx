/** Taking the report away. Every file is made in this browser. */
import { useState } from "preact/hooks";
import { analyseOptions } from "../../../data/report/options";
import { report, reportState } from "../../../data/report/state";
import { download } from "../../../lib/download";
import { asFailure } from "../../../lib/failure";
import { python } from "../../../lib/python/client";
import type { Report } from "../../../data/report/state";
import { verdictImage } from "./image";

interface Export {
  label: string;
  suffix: string;
  make: (shown: Report) => Promise<Blob>;
}

// The byte-order mark is how Excel knows that a file is UTF-8.
const csv = (parts: string[]) => new Blob(["\ufeff", ...parts], { type: "text/csv" });

async function gamesCsv(): Promise<Blob> {
  const parts: string[] = [];
  for (;;) {
    const part = await python.call("export.games", { part: parts.length });
    if (!part) return csv(parts);
    parts.push(part);
  }
}

/** The library's fields, and beside them the arguments with which `analyse` gives the same. */
async function reportJson(): Promise<Blob> {
  const { method = "adjusted", variant = "standard", ...options } = analyseOptions();
  const filters = { ...options, method, variant };
  const whole = { ...(await python.call("report.whole", {})), filters };
  return new Blob([JSON.stringify(whole, null, 2)], { type: "application/json" });
}

const EXPORTS: Export[] = [
  { label: "Verdict as an image", suffix: "verdict.png", make: verdictImage },
  { label: "Games as CSV", suffix: "games.csv", make: gamesCsv },
  { label: "Tables as CSV", suffix: "tables.csv", make: async () => csv([await python.call("export.tables", {})]) },
  { label: "Report as JSON", suffix: "report.json", make: reportJson },
];

export function Exports() {
  const [status, setStatus] = useState("");

  async function take({ suffix, make }: Export) {
    const shown = report.value!;
    const name = `tilt-clock-${shown.player.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, "-")}-${suffix}`;
    setStatus("Making the file…");
    try {
      download(await make(shown), name);
      setStatus(`Downloaded ${name}`);
    } catch (error) {
      setStatus(asFailure(error).message);
    }
  }

  return (
    <fieldset disabled={reportState.value !== "ready"}>
      <legend class="eyebrow">Export</legend>
      {EXPORTS.map((item) => (
        <button key={item.suffix} onClick={() => void take(item)}>
          {item.label}
        </button>
      ))}
      <button onClick={() => print()}>Print this page</button>
      <p class="small" role="status">
        {status}
      </p>
    </fieldset>
  );
}
