import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  onInput: (text: string) => void;
  problem?: string;
  hint?: string;
}

/** A field for a number. It is text, so that a decimal comma reaches the library, which reads it. */
export function TextField({ label, value, onInput, problem, hint }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        inputMode="decimal"
        autocomplete="off"
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        aria-invalid={!!problem}
        aria-describedby={`${id}-note`}
      />
      <p id={`${id}-note`} class={problem ? "field-problem" : "small"} aria-live="polite">
        {problem ?? hint}
      </p>
    </div>
  );
}
