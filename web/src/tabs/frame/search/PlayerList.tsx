/** The remembered players, to open or forget. The one whose games are all on the page is left out. */
import { openPlayer } from "../../../data/sources/navigate";
import { onPage, player, players } from "../../../data/player";
import { CarefulButton } from "../../../lib/ui/CarefulButton";
import { askToForget, nameOf } from "../../shared/forgetting";
import "./players.css";

export function PlayerList() {
  const others = players.value.filter((one) => one !== player.value || one.sources.length > onPage.value.length);
  if (!others.length) return null;
  return (
    <section class="players" aria-labelledby="players-title">
      <p id="players-title" class="eyebrow">
        Remembered players
      </p>
      <ul>
        {others.map((one) => (
          <li key={one.id}>
            <button type="button" class="chip" aria-label={`Open ${nameOf(one)}`} onClick={() => openPlayer(one)}>
              {nameOf(one)}
            </button>
            <CarefulButton class="link" aria-label={`Forget ${nameOf(one)}`} onClick={() => askToForget(one)}>
              Forget
            </CarefulButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
