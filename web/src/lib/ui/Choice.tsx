interface Props<Key extends string> {
  label: string;
  /** Labels by value, in order. */
  options: Record<Key, string>;
  value: Key | null;
  onChange: (value: Key) => void;
}

/** One of a few, as a row of chips. */
export function Choice<Key extends string>({ label, options, value, onChange }: Props<Key>) {
  return (
    <div class="chips no-print" role="group" aria-label={label}>
      {(Object.keys(options) as Key[]).map((key) => (
        <button key={key} class="chip" aria-pressed={key === value} onClick={() => onChange(key)}>
          {options[key]}
        </button>
      ))}
    </div>
  );
}
