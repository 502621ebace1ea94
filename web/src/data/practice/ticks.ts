/** The ticks on this week's plan. */
import { changeSetting, listOf } from "../player";

/** A tick is this week's Monday, a dot and its task's key, so it lapses by itself. */
function prefix(): string {
  const monday = new Date();
  monday.setDate(monday.getDate() - ((monday.getDay() + 6) % 7));
  return `${monday.toLocaleDateString("sv")}.`;
}

export const ticks = () =>
  listOf("done")
    .filter((entry) => entry.startsWith(prefix()))
    .map((entry) => entry.slice(prefix().length));

export function tick(key: string, on: boolean): Promise<void> {
  const keys = [...ticks().filter((other) => other !== key), ...(on ? [key] : [])];
  return changeSetting(
    "done",
    keys.map((one) => prefix() + one),
  );
}
