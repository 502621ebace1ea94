/** The player's current ratings, over the curve of the one that they now play. */
import { last, useStored } from "../../data/report/last";
import { useSection } from "../../data/report/state";
import { RatingChart } from "./RatingChart";

/** The rest are under "Games counted". */
const SHOWN = 3;

export function Ratings() {
  const answer = useSection("story.ratings", {});
  useStored("ratings", answer.data);
  const data = answer.data ?? last.value.ratings;
  if (!data?.pools.length) return null;
  return (
    <section class="card stack" id="ratings" aria-label="Your ratings">
      <ul class="ratings unmarked">
        {data.pools.slice(0, SHOWN).map(({ label, value, basis }, index) => (
          <li key={label}>
            {label} <strong>{value}</strong> {!index && <span class="small">{basis}</span>}
          </li>
        ))}
      </ul>
      {data.curve && <RatingChart curve={data.curve} />}
    </section>
  );
}
