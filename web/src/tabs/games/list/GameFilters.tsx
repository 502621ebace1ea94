import { useSection } from "../../../data/report/state";
import type { GameFilter, Listed } from "../../../lib/python/contract";
import { Choice } from "../../../lib/ui/Choice";
import type { Options } from "../../../lib/ui/Select";
import { NameSearch } from "../shared/NameSearch";

const RESULTS: Options = { "": "All", Lost: "Losses", Won: "Wins", Drew: "Draws" };

interface ChipProps {
  /** It stands for "any", too. */
  label: string;
  options: Options;
  value: string;
  onChange: (value: string) => void;
}

function SelectChip({ label, options, value, onChange }: ChipProps) {
  return (
    <select
      class={value ? "chip chosen" : "chip"}
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {Object.entries({ "": label, ...options }).map(([key, text]) => (
        <option key={key} value={key}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface Props {
  chosen: GameFilter;
  daily: boolean;
  listed?: Listed;
  onChange: (chosen: GameFilter, daily: boolean) => void;
}

export function GameFilters({ chosen, daily, listed, onChange }: Props) {
  // Naming every game's opening takes a while, so the cards go first.
  const families = useSection(listed ? "listing.openings" : null, { daily }).data ?? [];
  const openings = Object.fromEntries([...families, chosen.opening].filter(Boolean).map((name) => [name, name]));
  const choose = (name: keyof GameFilter) => (value: string) => onChange({ ...chosen, [name]: value }, daily);
  return (
    <div class="list-tools no-print" role="search" aria-label="Games">
      <div class="chips">
        <Choice label="Result" options={RESULTS} value={chosen.result} onChange={choose("result")} />
        {listed?.has_daily && (
          <button class="chip" aria-pressed={daily} onClick={() => onChange(chosen, !daily)}>
            Daily
          </button>
        )}
      </div>
      <SelectChip
        label="Decided by"
        options={listed?.games.deciders ?? {}}
        value={chosen.decided}
        onChange={choose("decided")}
      />
      <SelectChip label="Opening" options={openings} value={chosen.opening} onChange={choose("opening")} />
      {!chosen.against && <NameSearch value={chosen.opponent} onInput={choose("opponent")} />}
    </div>
  );
}
