/** What the form offers of what is stored. The work behind each is fetched when it is needed. */
import { signal } from "@preact/signals";
import { openFiles, remove, removeFile } from "../../../data/sources/navigate";
import { searchId } from "../../../data/sources/search";
import { isBackup, players, unreadable } from "../../../data/player";
import { importCode } from "../../../lib/net/host";
import { lazy } from "../../../lib/ui/lazy";
import type { Outcome } from "../../shared/backups";
import { keepForm } from "./fold";

/** Opening a file is slow, so among this many those that are named as games are taken at their word. */
const MANY_FILES = 100;

const PlayerList = lazy(async () => (await import("./PlayerList")).PlayerList);

/** It is shown until the next search. */
const outcome = signal<(Outcome & { searchId: number }) | null>(null);

function tell(result: Outcome): void {
  outcome.value = { ...result, searchId: searchId.peek() };
  keepForm();
}

const notLoaded = () => tell({ text: "That did not load. Check your connection.", failed: true });

export function chooseBackup(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.onchange = input.oncancel = () => {
    const file = input.files?.[0];
    input.remove();
    if (file)
      importCode(() => import("../../shared/backups")).then(({ restoreFrom }) => restoreFrom(file, tell), notLoaded);
  };
  document.body.appendChild(input).click();
}

/** Games are opened, and a backup among them is offered Restore. */
export async function openChosen(files: File[]): Promise<void> {
  const isGames = ({ name }: File) => files.length > MANY_FILES && /\.(pgn|json|ndjson)$/i.test(name);
  const areBackups = await Promise.all(files.map(async (file) => !isGames(file) && isBackup(file).catch(() => false)));
  openFiles(files.filter((_, index) => !areBackups[index]));
  const backup = files.find((_, index) => areBackups[index]);
  if (backup)
    importCode(() => import("../../shared/backups")).then(({ offerRestore }) => offerRestore(backup, tell), notLoaded);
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
      <div aria-live="polite" class={shown?.failed ? "field-problem" : "small"}>
        {shown?.text ?? (unreadable.value && "What this browser remembers could not be read. Reload to try again.")}
      </div>
      {players.value.length > 0 && <PlayerList />}
    </>
  );
}

/** Take a source or a name off the page. What is remembered is asked about first. */
export function removeMember(key: string, value: string): void {
  if (!players.peek().length) return remove(key, value);
  importCode(() => import("../../shared/forgetting")).then(({ askToRemove }) => askToRemove(key, value), notLoaded);
}

export function removeOneFile(key: string, name: string): void {
  if (!players.peek().length) return void removeFile(key);
  importCode(() => import("../../shared/forgetting")).then(
    ({ askToRemoveFile }) => askToRemoveFile(key, name),
    notLoaded,
  );
}
