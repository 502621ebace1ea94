/** The card that opens Improve: today's positions, or the round that is under way. */
import { flush } from "../../../data/player";
import { storeFault } from "../../../data/practice/answers";
import { round } from "../../../data/practice/round";
import { useToday } from "../../../data/practice/today";
import { useOnce } from "../../../lib/ui/CarefulButton";
import { Notice } from "../../../lib/ui/Notice";
import "./practice.css";
import { Round } from "./Round";
import { TodaysFive } from "./TodaysFive";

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
  const { today, failure } = useToday();
  const once = useOnce();
  return (
    <>
      <StoreFault />
      {failure && <Notice tone="problem" text={failure.message} />}
      {round.value ? (
        <section id="drills" class="card" aria-label="Practice">
          <Round key={round.value.began} round={round.value} today={today} once={once} />
        </section>
      ) : (
        <TodaysFive today={today} once={once} />
      )}
    </>
  );
}
