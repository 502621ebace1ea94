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
  /** Why there are none, or too few. */
  note: string | false;
  value: string;
  onChange: (value: string) => void;
}

function SelectChip({ label, options, note, value, onChange }: ChipProps) {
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
      {note && <option disabled>{note}</option>}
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
  const { data: families = [], busy } = useSection(listed ? "listing.openings" : null, { daily });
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
        note={!Object.keys(listed?.games.deciders ?? {}).length && "No game is scanned yet"}
        options={listed?.games.deciders ?? {}}
        value={chosen.decided}
        onChange={choose("decided")}
      />
      <SelectChip
        label="Opening"
        note={busy && "Naming your openings…"}
        options={openings}
        value={chosen.opening}
        onChange={choose("opening")}
      />
      {!chosen.against && <NameSearch value={chosen.opponent} onInput={choose("opponent")} />}
    </div>
  );
}
