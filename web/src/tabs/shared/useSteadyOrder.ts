import { useRef } from "preact/hooks";
import { scan } from "../../data/engine/state";

/** A list that grows with the scan. It keeps the order that the player first saw until the scan stops. */
export function useSteadyOrder<T>(items: T[], keyOf: (item: T) => string): T[] {
  const places = useRef(new Map<string, number>()).current;
  if (scan.value.status !== "running") places.clear();
  for (const key of items.map(keyOf)) if (!places.has(key)) places.set(key, places.size);
  return [...items].sort((first, second) => places.get(keyOf(first))! - places.get(keyOf(second))!);
}
