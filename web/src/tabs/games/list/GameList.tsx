/** Every scored game, newest first. Each opens in the viewer. */
import { useId, useState } from "preact/hooks";
import { useScanned } from "../../../data/engine/state";
import { Pending } from "../../../lib/ui/Pending";
import { Select } from "../../../lib/ui/Select";
import { GameLink } from "../../shared/GameLink";

import "./games.css";

const RESULTS = { "": "Any", Lost: "Lost", Drew: "Drew", Won: "Won" };

export function GameList() {
  const [asked, setAsked] = useState({ result: "", opponent: "", page: 0 });
  const answer = useScanned("browse.games", asked);
  const id = useId();
  return (
    <section class="card stack" id="game-list" aria-label="Your games">
      <div class="game-search">
        <Select
          label="Result"
          options={RESULTS}
          value={asked.result}
          onChange={(result) => setAsked({ ...asked, result, page: 0 })}
        />
        <div class="field">
          <label for={id}>Opponent</label>
          <input
            id={id}
            type="search"
            autocomplete="off"
            autocapitalize="none"
            value={asked.opponent}
            onInput={({ currentTarget }) => setAsked({ ...asked, opponent: currentTarget.value, page: 0 })}
          />
        </div>
      </div>
      <Pending answer={answer} label="Listing your games…">
        {({ games, page, pages, position }) => (
          <>
            <div class="row game-pages">
              <p class="small" role="status">
                {position}
              </p>
              {pages > 1 && (
                <>
                  <button aria-disabled={page === 0} onClick={() => setAsked({ ...asked, page: page - 1 })}>
                    Newer
                  </button>
                  <button aria-disabled={page === pages - 1} onClick={() => setAsked({ ...asked, page: page + 1 })}>
                    Older
                  </button>
                </>
              )}
            </div>
            <ol class="game-rows unmarked">
              {games.map(({ id, title, about }) => (
                <li key={id}>
                  <GameLink game={id}>{title}</GameLink> <span class="small">{about}</span>
                </li>
              ))}
            </ol>
          </>
        )}
      </Pending>
    </section>
  );
}
