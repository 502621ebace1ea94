/** What most often decides the player's losses. Its card keeps one size while the counts grow. */
import { scan, useScanned } from "../../data/engine/state";
import { last, useStored } from "../../data/report/last";
import { hrefTo } from "../../lib/route";

export function HowYouLose() {
  const { data } = useScanned("mistakes.defeats", {});
  const running = scan.value.status === "running";
  const found = data && (data.games && (data.claim.kind === "found" || !running) ? data.claim : null);
  useStored("defeats", found);
  const claim = data ? found : last.value.defeats;
  if (!running && !claim) return null;
  return (
    <section class="highlight card how-you-lose" id="how-you-lose" aria-label="How you lose">
      <h2>
        <a href={hrefTo("defeats")}>{claim?.answer ?? "How you lose"}</a>
      </h2>
      <p>{claim ? claim.evidence : "Reading your losses…"}</p>
    </section>
  );
}
