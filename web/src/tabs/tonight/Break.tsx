/** Five minutes away from the next game, with tonight's losses to put right. Then the limit again. */
import { computed, signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { searchId } from "../../data/sources/search";
import type { Status } from "../../lib/python/contract";
import { CarefulButton } from "../../lib/ui/CarefulButton";
import { lazy } from "../../lib/ui/lazy";

const Losses = lazy(async () => (await import("./Losses")).Losses);

const BREAK_MS = 5 * 60_000;

/** By the clock, not by counting, so that it runs on while the page is hidden or on another tab. */
const latest = signal<{ searchId: number; endsMs: number } | null>(null);

export const breakEndsMs = computed(() => (latest.value?.searchId === searchId.value ? latest.value.endsMs : null));

export const startBreak = () => void (latest.value = { searchId: searchId.peek(), endsMs: Date.now() + BREAK_MS });

function endBreak(): void {
  latest.value = null;
  document.getElementById("tonight")?.focus();
}

function Timer({ endsMs, status }: { endsMs: number; status: Status }) {
  const secondsLeft = () => Math.max(0, Math.ceil((endsMs - Date.now()) / 1000));
  const [left, setLeft] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => setLeft(secondsLeft()), 250);
    return () => clearInterval(timer);
  }, [endsMs]);
  const { rule } = status;
  return (
    <header class="timer">
      <p role="timer" aria-label="Time left">
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
      </p>
      <p role="status">
        {left ? (
          "Put your losses right."
        ) : (
          <>
            <strong>Five minutes are up.</strong>{" "}
            {rule ? `Your limit stands. ${rule.text}` : "Pick a limit before you play on."}
          </>
        )}
      </p>
      <CarefulButton onClick={endBreak}>Close</CarefulButton>
    </header>
  );
}

export function Break({ endsMs, status }: { endsMs: number; status: Status }) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView();
  }, []);
  return (
    <section id="break" ref={card} class="card stack" aria-label="Five minutes" tabIndex={-1}>
      <Timer endsMs={endsMs} status={status} />
      <Losses onDone={endBreak} />
    </section>
  );
}
