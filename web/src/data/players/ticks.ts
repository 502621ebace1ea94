/** The ticks on this week's plan: in the store for a remembered player, and otherwise in the address. */
import { signal } from "@preact/signals";
import { params, setParams } from "../../lib/route";
import { player } from "../store/store";
import { keepSettings } from "./settings";

/** Ticks on their way to the store, so that a box answers at once. */
const unsaved = signal<[key: string, on: boolean][]>([]);

/** A tick is kept as this week's Monday, a dot and its task's key, so it lapses by itself. */
function prefix(): string {
  const monday = new Date();
  monday.setDate(monday.getDate() - ((monday.getDay() + 6) % 7));
  return `${monday.toLocaleDateString("sv")}.`;
}

function withTick(done: string[], key: string, on: boolean): string[] {
  const others = done.filter((entry) => entry.startsWith(prefix()) && entry !== prefix() + key);
  return on ? [...others, prefix() + key] : others;
}

export function ticks(): string[] {
  const kept = player.value ? (player.value.settings.done ?? []) : params.value.getAll("done");
  return unsaved.value
    .reduce((done, [key, on]) => withTick(done, key, on), kept)
    .filter((entry) => entry.startsWith(prefix()))
    .map((entry) => entry.slice(prefix().length));
}

/** The store's list is changed in place, so another tab's ticks stay. */
export async function tick(key: string, on: boolean): Promise<void> {
  const owner = player.peek();
  if (!owner) return setParams({ done: withTick(params.peek().getAll("done"), key, on) }, { replace: true });
  const change: [string, boolean] = [key, on];
  unsaved.value = [...unsaved.peek(), change];
  await keepSettings(owner, ({ done = [] }) => ({ done: withTick(done, key, on) }));
  unsaved.value = unsaved.peek().filter((other) => other !== change);
}
