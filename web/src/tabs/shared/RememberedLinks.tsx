/** What the form offers of the store. The work behind each is fetched when it is needed. */
import { signal } from "@preact/signals";
import { parseAccount } from "../../data/sources/accounts";
import { remove, removeFile } from "../../data/sources/navigate";
import { searchId } from "../../data/sources/search";
import { sourceOf } from "../../data/store/schema";
import { player, players, unreadable } from "../../data/store/store";
import type { Site } from "../../lib/net/queue";
import { lazy } from "../../lib/ui/lazy";
import type { Outcome } from "./backups";

const PlayerList = lazy(async () => (await import("./PlayerList")).PlayerList);

const NOT_LOADED = { text: "That did not load. Check your connection and try again.", failed: true };

/** It is shown until the next search. */
const outcome = signal<(Outcome & { searchId: number }) | null>(null);

function report(result: Outcome): void {
  outcome.value = { ...result, searchId: searchId.peek() };
}

export function withBackups(work: (backups: typeof import("./backups")) => Promise<Outcome>, tell = report): void {
  tell({ text: "One moment…" });
  void import("./backups").then(work, () => NOT_LOADED).then(tell);
}

function chooseBackup(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.onchange = input.oncancel = () => {
    const file = input.files?.[0];
    input.remove();
    if (file) withBackups(({ restoreFrom }) => restoreFrom(file));
  };
  document.body.appendChild(input).click();
}

export const RestoreLink = () => (
  <button type="button" class="link" onClick={chooseBackup}>
    Restore a backup
  </button>
);

export function Remembered() {
  const shown = outcome.value?.searchId === searchId.value ? outcome.value : null;
  return (
    <>
      <div role="status" class={shown?.failed ? "field-problem" : "small"}>
        {shown?.text ?? (unreadable.value && "What this browser remembers could not be read. Reload to try again.")}
      </div>
      {players.value.length > 0 && <PlayerList />}
    </>
  );
}

const withQuestions = (ask: (questions: typeof import("./forgetting")) => void) =>
  void import("./forgetting").then(ask, () => report(NOT_LOADED));

/** Take a source or a name off the page. A remembered source's games go with it, so that is asked first. */
export function removeMember(key: string, value: string): void {
  const owner = player.peek();
  if (!owner || key === "player") return remove(key, value);
  const account = key === "files" ? null : parseAccount(value, key as Site);
  const source = account ? `${account.site}:${account.name}` : `files:${value}`;
  withQuestions(({ askToRemove }) => askToRemove(owner, source, [key, value]));
}

/** Take one file off the page, asking first if it is remembered. */
export function removeOneFile(key: string, name: string): void {
  if (!players.peek().some(({ sources }) => sources.includes(sourceOf(key)))) return void removeFile(key);
  withQuestions(({ askToRemoveFile }) => askToRemoveFile(key, name));
}
