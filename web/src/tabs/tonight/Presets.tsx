/** Limits to take with one tap. */
import { useRef } from "preact/hooks";
import { chosen, setLimit } from "../../data/limit/limit";
import { useSection } from "../../data/report/state";
import { useOnce } from "../../lib/ui/CarefulButton";
import { Pending } from "../../lib/ui/Pending";
import "./presets.css";

function choose(limit: string): void {
  void setLimit(limit);
  document.getElementById("tonight")?.focus(); // where the answer is
}

export function Presets() {
  const answer = useSection("tonight.presets", { now_s: useRef(Date.now() / 1000).current });
  const once = useOnce();
  return (
    <Pending answer={answer} label="Looking at your sessions…">
      {({ caption, presets }) => (
        <>
          <p class="small">{caption}</p>
          <div class="presets">
            {presets.map(({ label, code, stopped }) => (
              <button key={code} aria-pressed={code === chosen("limit")} onClick={once(() => choose(code))}>
                {label} <span class="small">{stopped}</span>
              </button>
            ))}
          </div>
        </>
      )}
    </Pending>
  );
}
