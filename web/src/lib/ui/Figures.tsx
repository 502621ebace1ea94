import type { Figure } from "../python/contract";

/** A row of headline numbers, each with what it rests on. */
export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl class="figures">
      {figures.map(({ label, value, basis }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <strong>{value}</strong>
            <span class="small">{basis}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
