/** What the engine found in a remembered player's games. */
import { existing, remembering } from "./store";

type Findings = Record<string, unknown> | undefined;

/** Add or replace the engine's findings by id, if the player on the page is remembered. Rejects if it could not. */
export async function keepFindings(entries: { id: string }[]): Promise<void> {
  if (!remembering.peek()) return;
  const transaction = (await existing())?.transaction("kept", "readwrite");
  if (!transaction) return;
  const add = async () => {
    const old = (await transaction.store.get("reviews")) as Findings;
    await transaction.store.put({ ...old, ...Object.fromEntries(entries.map((one) => [one.id, one])) }, "reviews");
  };
  await Promise.all([add(), transaction.done]);
}

/** The findings of the player on the page, if they are remembered. Rejects if they could not be read. */
export async function keptFindings(): Promise<unknown[]> {
  if (!remembering.peek()) return [];
  return Object.values(((await (await existing())?.get("kept", "reviews")) as Findings) ?? {});
}
