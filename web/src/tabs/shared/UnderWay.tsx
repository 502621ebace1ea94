/** The session under way, for the top of Summary. Nothing is drawn when there is none. */
import { saved } from "../../data/limit/saved";
import { useSection } from "../../data/report/state";
import { hrefWith } from "../../lib/route";

export function UnderWay() {
  const { data } = useSection("tonight.status", { now_s: Math.floor(Date.now() / 60_000) * 60, limit: saved("limit") });
  if (!data?.is_playing) return null;
  return (
    <section id="under-way" class="card no-print" aria-label="Tonight">
      <a href={hrefWith({ tab: "tonight", at: null })}>{data.session?.summary}</a>
    </section>
  );
}
