/** A card for each game, by session, newest first. */
import { useMemo } from "preact/hooks";
import { savesData, scanFurther } from "../../../data/engine/scan";
import { engineFetched, findings, scan } from "../../../data/engine/state";
import { analysed } from "../../../data/report/state";
import { count } from "../../../lib/count";
import { python } from "../../../lib/python/client";
import type { GameFilter, GameGroup, GamePage } from "../../../lib/python/contract";
import { useCall } from "../../../lib/python/useCall";
import { usePageState } from "../../../lib/route";
import { Notice } from "../../../lib/ui/Notice";
import { Pending } from "../../../lib/ui/Pending";
import { Pager } from "../shared/Pager";
import { GameCard } from "./GameCard";
import { GameFilters } from "./GameFilters";
import "./list.css";
import { useScanner, type Scanner } from "./scanInView";

function Group({ title, summary, games, scanner }: GameGroup & { scanner: Scanner }) {
  return (
    <section class="game-group" data-games={games.length}>
      {title && (
        <header>
          <h2>{title}</h2>
          <p class="small">{summary}</p>
        </header>
      )}
      <ol class="unmarked">
        {games.map((game) => (
          <GameCard key={game.id} game={game} isDated={!title} scanner={scanner} />
        ))}
      </ol>
    </section>
  );
}

interface StatusProps {
  games: GamePage;
  chosen: GameFilter;
  daily: boolean;
  scanner: Scanner;
  onUpdate: () => void;
}

/** One line, always there, so that what it offers moves no card. */
function Status({ games, chosen, daily, scanner, onUpdate }: StatusProps) {
  const waits = !scanner.isOn && games.groups.some((group) => group.games.some(({ sentence }) => !sentence));
  const scanRest = () => scanFurther(() => python.call("listing.scan_rest", { chosen }));
  const isComing = scan.value.status === "running" && (scan.value.coverage?.left ?? 0) >= games.unscanned;
  return (
    <div class="list-status small">
      <p role="status">{games.paging.position}</p>
      {chosen.decided && <p>{games.covered}</p>}
      {chosen.decided && games.unscanned > 0 && !daily && !isComing && (
        <button class="link" onClick={scanRest}>
          Scan the other {count(games.unscanned, "game")}
        </button>
      )}
      {games.is_outdated && (
        <button class="link" onClick={onUpdate}>
          Update the list
        </button>
      )}
      {waits && (
        <button class="link" onClick={scanner.ask}>
          {savesData() && !engineFetched.value ? "Scan them (a 2 MB download)" : "Scan them"}
        </button>
      )}
    </div>
  );
}

/** With `against`, the games against that one opponent. */
export function Games({ against }: { against: string }) {
  const any = { result: "", opening: "", opponent: "", decided: "", against };
  const [asked, ask] = usePageState(`games ${against}`, { chosen: any, daily: false, page: 0, edition: 0 });
  const scanner = useScanner();
  const version = useMemo(() => ({}), [analysed.value, findings.value, scanner.scanned]);
  const answer = useCall(
    analysed.value && (findings.value || !asked.chosen.decided) ? "listing.page" : null,
    asked,
    version,
  );
  return (
    <div class="game-list" id="game-list" aria-busy={answer.busy}>
      <GameFilters
        {...asked}
        listed={answer.data}
        onChange={(chosen, daily) => ask({ chosen, daily, page: 0, edition: Date.now() })}
      />
      {scanner.failure && <Notice tone="problem" text={scanner.failure.message} />}
      <Pending answer={answer} label="Listing your games…">
        {({ games }) => (
          <>
            <Status
              {...asked}
              games={games}
              scanner={scanner}
              onUpdate={() => ask({ ...asked, edition: Date.now() })}
            />
            {games.groups.map((group) => (
              <Group key={group.games[0]!.id} {...group} scanner={scanner} />
            ))}
            <Pager {...games.paging} turnTo={(page) => ask({ ...asked, page })} />
          </>
        )}
      </Pending>
    </div>
  );
}

export const GameList = () => <Games against="" />;
