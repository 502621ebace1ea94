/** The session under way, for the top of Summary. Nothing is drawn when there is none. */
import { status } from "../../data/limit/status";
import { useWatch } from "../../data/limit/watch";
import { hrefTo } from "../../lib/route";
import "./underWay.css";

export function UnderWay() {
  useWatch();
  const { data } = status.value;
  if (!data?.games) return null;
  const { state, headline, score, how_usual, offers_break } = data;
  return (
    <section id="under-way" class="card no-print" data-state={state} data-warns={offers_break} aria-label="Tonight">
      <p>
        This session: <strong>{score}</strong> {how_usual}
      </p>
      <a class="button" href={hrefTo("tonight")}>
        {headline}
      </a>
    </section>
  );
}
