/** The card that opens Improve: where practice stands, or the round that is under way. */
import { scan } from "../../../data/engine/state";
import { flush } from "../../../data/player";
import { storeFault } from "../../../data/practice/answers";
import { round, startRound } from "../../../data/practice/round";
import { useToday } from "../../../data/practice/today";
import type { Today } from "../../../lib/python/contract";
import { Card } from "../../../lib/ui/Card";
import { useOnce } from "../../../lib/ui/CarefulButton";
import { Disclosure } from "../../../lib/ui/Disclosure";
import { Notice } from "../../../lib/ui/Notice";
import "./practice.css";
import { Round } from "./Round";

function InGames({ today: { in_games, recurrences } }: { today: Today }) {
  if (!in_games) return null;
  return (
    <Disclosure summary={in_games}>
      {recurrences.map(({ text, url }, index) => (
        <p key={index}>
          {text}{" "}
          {url && (
            <a href={url} target="_blank" rel="noreferrer">
              Open the game
            </a>
          )}
        </p>
      ))}
    </Disclosure>
  );
}

function StoreFault() {
  if (!storeFault.value) return null;
  const text = {
    read: "Your earlier practice could not be read from this device just now.",
    write: "This device would not store your newest answers.",
  }[storeFault.value];
  return (
    <Notice tone="problem" text={text}>
      <button onClick={() => void flush()}>Try again</button>
    </Notice>
  );
}

export function Practice() {
  const scanning = scan.value.status !== "done";
  const { today, failure } = useToday();
  const once = useOnce();
  const isEmpty = today && !today.has_positions && !scanning;
  return (
    <Card id="drills" label="Practice" title={today?.headline ?? "Today’s positions, from your own games."}>
      <StoreFault />
      {failure && <Notice tone="problem" text={failure.message} />}
      {round.value ? (
        <Round key={round.value.began} round={round.value} today={today} once={once} />
      ) : (
        <>
          <div class="row">
            {!isEmpty && (
              <button class="primary no-print" onClick={once(() => startRound())}>
                Practise
              </button>
            )}
            {today?.counts && <p>{today.counts}</p>}
          </div>
          {today && <InGames today={today} />}
        </>
      )}
    </Card>
  );
}
