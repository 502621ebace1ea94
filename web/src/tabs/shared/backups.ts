/** Saving and restoring a backup, as the page does it. */
import { openPlayer } from "../../data/sources/navigate";
import { explain } from "../../data/sources/remembered";
import { makeBackup, restoreBackup } from "../../data/store/backup";
import { askToPersist } from "../../data/store/membership";
import { count } from "../../lib/count";
import { download } from "../../lib/download";

/** What to tell the player. */
export interface Outcome {
  text: string;
  failed?: boolean;
}

type Tell = (outcome: Outcome) => unknown;

export async function saveBackup(tell: Tell): Promise<void> {
  tell({ text: "Making the backup…" });
  try {
    download(await makeBackup(), `backup-${new Date().toLocaleDateString("sv")}.tiltclock`);
    tell({ text: "Backup made. “Restore a backup” opens it on any device." });
  } catch (error) {
    tell({ text: explain(error, "The backup could not be made. Please try again."), failed: true });
  }
}

export async function restoreFrom(file: File, tell: Tell): Promise<void> {
  tell({ text: "Reading the backup…" });
  try {
    const restored = await restoreBackup(file);
    askToPersist();
    openPlayer(restored[0]!);
    tell({ text: `Restored ${count(restored.length, "player")}.` });
  } catch (error) {
    tell({ text: explain(error), failed: true });
  }
}
