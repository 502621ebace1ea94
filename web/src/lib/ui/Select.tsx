import { useId } from "preact/hooks";

/** Labels by value, in order. */
export type Options = Record<string, string>;

interface Props {
  label: string;
  options: Options;
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, options, value, onChange }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {Object.entries(options).map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
