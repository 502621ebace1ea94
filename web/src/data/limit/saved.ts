/** The player's limit and commitment. They live in the URL fragment and, for a remembered player, on the device too. */
import { useEffect } from "preact/hooks";
import { param, setParams } from "../../lib/route";
import { report } from "../report/state";
import { keep, recall, remembering } from "../store/store";

type Name = "limit" | "promise" | "from";
type Saved = Record<Name, string> & { version: 1 };

export const saved = (name: Name): string => param(name) ?? "";

const key = () =>
  `tonight/${report
    .peek()
    ?.choices.accounts.map((account) => account.key)
    .sort()
    .join()}`;

const inLink = (): Saved => ({ version: 1, limit: saved("limit"), promise: saved("promise"), from: saved("from") });

/** An empty string removes one. */
export function save(changes: Partial<Record<Name, string>>): void {
  setParams(changes);
  void keep(key(), inLink());
}

/** What the link says wins, and the device fills in the rest. */
async function restore(): Promise<void> {
  const asked = key();
  const kept = await recall<Saved>(asked);
  if (asked !== key()) return;
  if (kept?.version === 1) {
    const { promise, from } = saved("promise") ? inLink() : kept;
    setParams({ limit: saved("limit") || kept.limit, promise, from }, { replace: true });
  }
  await keep(asked, inLink());
}

export function useRestored(): void {
  useEffect(() => void restore(), [remembering.value]);
}
