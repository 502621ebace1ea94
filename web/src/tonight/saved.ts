/** The player's limit and commitment. They live in the URL fragment. */
import { param, setParams } from "../route";

type Name = "limit" | "promise" | "from";

export const saved = (name: Name): string => param(name) ?? "";

/** An empty string removes one. */
export function save(changes: Partial<Record<Name, string>>): void {
  setParams(changes);
}
