/** The row under the board: steps, flip and the field for a typed move. */
import { useRef } from "preact/hooks";
import { Icon } from "../../../lib/ui/Icon";
import type { AnalysisState } from "./engine";
import { stepsFrom } from "./keys";

const STEPS = [
  ["first", "First move", "↑", "M7 6v12M17 6l-6 6 6 6"],
  ["back", "Previous move", "←", "m15 6-6 6 6 6"],
  ["forward", "Next move", "→", "m9 6 6 6-6 6"],
  ["last", "Last move", "↓", "M17 6v12M7 6l6 6-6 6"],
] as const;

export function Controls({ board }: { board: AnalysisState }) {
  const field = useRef<HTMLInputElement>(null);
  const [steps, refusal] = [stepsFrom(board), board.refusal.value];

  async function submit(event: Event) {
    event.preventDefault();
    const input = field.current!;
    const text = input.value.trim();
    input.value = "";
    if (text && !(await board.tryMove(text))) input.value ||= text;
  }

  return (
    <div class="analysis-controls no-print">
      <button aria-label="Flip the board" title="Flip the board (f)" onClick={board.flip}>
        <Icon path="M8 20V5M4 9l4-4 4 4m4-5v15m-4-4 4 4 4-4" />
      </button>
      {/* Never disabled, so that they keep the keyboard's focus. */}
      {STEPS.map(([step, label, key, path]) => (
        <button
          key={step}
          class={step}
          aria-label={label}
          title={`${label} (${key})`}
          aria-disabled={!steps[step]}
          onClick={() => board.select(stepsFrom(board)[step])}
        >
          <Icon path={path} />
        </button>
      ))}
      <form onSubmit={(event) => void submit(event)}>
        <input
          ref={field}
          aria-label="Move a piece, or type your move"
          aria-invalid={refusal?.code === "bad_move"}
          placeholder="Type: Nf3"
          maxLength={40}
          enterkeyhint="go"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
        />
      </form>
      <p class="field-problem" role="alert">
        {refusal?.message}
      </p>
    </div>
  );
}
