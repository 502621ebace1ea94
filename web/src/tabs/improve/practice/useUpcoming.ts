import { useEffect, useState } from "preact/hooks";
import { mayUseEngine } from "../../../data/engine/scan";
import { findings, scan } from "../../../data/engine/state";
import { added } from "../../../data/practice/added";
import { storedDay } from "../../../data/practice/ahead";
import { answers } from "../../../data/practice/answers";
import { lookAt, news, pickNext } from "../../../data/practice/fill";
import { roughlyNow } from "../../../data/practice/today";
import { basisOfChoice, setUpcoming, upcoming } from "../../../data/practice/upcoming";
import { useSection } from "../../../data/report/state";

/** Games that a running scan reads first, so that there is something to choose from. */
const HEAD_START = 12;

/** Chooses today's positions as the scan finds them, and gives their boards. */
export function useUpcoming() {
  const [basis, keys, mayLook] = [basisOfChoice(), upcoming(), mayUseEngine()];
  const isReady = !!findings.value && !!answers.value;
  const { status, coverage } = scan.value;
  const isEarly = status === "running" && (coverage?.games ?? 0) < HEAD_START;
  const [isChoosing, setChoosing] = useState(true);

  async function choose(signal: AbortSignal): Promise<void> {
    while (!signal.aborted && basis === basisOfChoice()) {
      const [since, taken] = [findings.peek(), upcoming()];
      const { is_ready, has_room, ...pick } = await pickNext({}, taken, roughlyNow(), signal);
      const key = isEarly && !pick.is_due ? null : pick.key;
      setChoosing(!!key && (is_ready || mayLook));
      if (key && is_ready) setUpcoming(basis, [...taken, key]);
      else if (key && mayLook) await lookAt(key, signal);
      else if (has_room) await news(signal, since);
      else return;
    }
  }

  useEffect(() => {
    if (!isReady) return;
    const controller = new AbortController();
    setChoosing(true);
    setUpcoming(basis, keys);
    // Practise takes the same steps, and says what went wrong.
    choose(controller.signal).catch(() => controller.signal.aborted || setChoosing(false));
    return () => controller.abort();
  }, [isReady, basis, mayLook, isEarly]);

  const args = { keys, answers: answers.value ?? [], added: added.value, now: roughlyNow() };
  const { data, busy } = useSection(keys.length && isReady ? "practice.preview" : null, args);
  const stored = storedDay();
  const shown = data ?? (stored?.keys.every((key, place) => key === keys[place]) ? stored.preview : undefined);
  return { boards: shown?.boards ?? [], mix: shown?.mix ?? "", isChoosing: isChoosing || busy };
}
