/** The record against each opponent. `at=opponents:KEY` is one of them, with all of their games. */
import { useSection } from "../../../data/report/state";
import { count } from "../../../lib/count";
import type { ArgsOf } from "../../../lib/python/client";
import type { Opponent } from "../../../lib/python/contract";
import { hrefTo, place, usePageState } from "../../../lib/route";
import { Card } from "../../../lib/ui/Card";
import { Choice } from "../../../lib/ui/Choice";
import { Pending } from "../../../lib/ui/Pending";
import { ResultStrip } from "../../shared/ResultStrip";
import { Games } from "../list/GameList";
import { NameSearch } from "../shared/NameSearch";
import { Pager } from "../shared/Pager";
import { ResultBar } from "../shared/ResultBar";
import "./opponents.css";

const ORDERS = { games: "Most played", newest: "Latest", ahead: "You lead", behind: "They lead" };

function Match({ match, results: { won, lost } }: Opponent) {
  return <strong class={`match-score ${won > lost ? "good" : won < lost ? "bad" : ""}`}>{match}</strong>;
}

function OpponentCard({ opponent }: { opponent: Opponent }) {
  const { key, name, about, results, games } = opponent;
  return (
    <li class="card opponent">
      <h3>
        <a href={hrefTo("opponents", key)}>{name}</a>
      </h3>
      <Match {...opponent} />
      <p class="small">{about}</p>
      <ResultStrip games={games} />
      <span class="small">{count(results.games, "game")}</span>
    </li>
  );
}

function Everyone() {
  const [asked, ask] = usePageState<ArgsOf<"opponents.page">>("opponents", { search: "", order: "games", page: 0 });
  const answer = useSection("opponents.page", asked);
  return (
    <div class="stack" id="opponents" aria-busy={answer.busy}>
      <div class="list-tools no-print" role="search" aria-label="Opponents">
        <Choice
          label="Order"
          options={ORDERS}
          value={asked.order}
          onChange={(order) => ask({ ...asked, order, page: 0 })}
        />
        <NameSearch value={asked.search} onInput={(search) => ask({ ...asked, search, page: 0 })} />
      </div>
      <Pending answer={answer} label="Counting your opponents…">
        {({ headline, opponents, paging }) => (
          <>
            <div class="opponents-head">
              <h2>{headline}</h2>
              <p class="small" role="status">
                {paging.position}
              </p>
            </div>
            <ol class="opponents unmarked">
              {opponents.map((opponent) => (
                <OpponentCard key={opponent.key} opponent={opponent} />
              ))}
            </ol>
            <Pager {...paging} turnTo={(page) => ask({ ...asked, page })} />
          </>
        )}
      </Pending>
    </div>
  );
}

function HeadToHead({ against }: { against: string }) {
  return (
    <Pending answer={useSection("opponents.one", { key: against })} label="Finding your games…">
      {(opponent) => (
        <>
          <Card id="opponents" title={`You against ${opponent.name}`} aside={<Match {...opponent} />}>
            <ResultBar {...opponent.results} />
            <p class="small">
              {opponent.results.text} · {opponent.about}
            </p>
          </Card>
          <Games against={against} />
        </>
      )}
    </Pending>
  );
}

export function Opponents() {
  const { subject } = place.value;
  return subject ? <HeadToHead against={subject} /> : <Everyone />;
}
