/** Saving and restoring a backup, as the page does it. */
import { openPlayer } from "../../data/sources/navigate";
import { explain } from "../../data/sources/remembered";
import { makeBackup, restoreBackup } from "../../data/store/backup";
import { askToPersist } from "../../data/store/membership";
import { download } from "../../lib/download";

/** Each gives what to tell the player. */
export interface Outcome {
  text: string;
  failed?: boolean;
}

export async function saveBackup(): Promise<Outcome> {
  try {
    download(await makeBackup(), `backup-${new Date().toLocaleDateString("sv")}.tiltclock`);
    return { text: "Backup made. “Restore a backup” opens it on any device." };
  } catch (error) {
    return { text: explain(error, "The backup could not be made. Please try again."), failed: true };
  }
}

export async function restoreFrom(file: File): Promise<Outcome> {
  try {
    const restored = await restoreBackup(file);
    askToPersist();
    openPlayer(restored[0]!);
    return { text: `Restored ${restored.length} ${restored.length === 1 ? "player" : "players"}.` };
  } catch (error) {
    return { text: explain(error), failed: true };
  }
}
