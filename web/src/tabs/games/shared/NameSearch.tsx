import "./games.css";

export function NameSearch({ value, onInput }: { value: string; onInput: (text: string) => void }) {
  return (
    <input
      class="chip name-search"
      type="search"
      aria-label="Opponent"
      placeholder="Opponent…"
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      value={value}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}
