/** Saving and restoring a backup, as the page does it. */
import { openPlayer } from "../../data/sources/navigate";
import { explain, makeBackup, restoreBackup } from "../../data/player";
import { count } from "../../lib/count";
import { download } from "../../lib/download";
import { ask } from "../../lib/ui/ask";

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
    openPlayer(restored[0]!);
    tell({ text: `Restored ${count(restored.length, "player")}.` });
  } catch (error) {
    tell({ text: explain(error), failed: true });
  }
}

/** For a backup that was opened as if it were games. */
export const offerRestore = (file: File, tell: Tell) =>
  ask({
    title: "Restore this backup?",
    text: `${file.name} is a Tilt Clock backup, not a file of games. Restoring it adds its players to this browser.`,
    yes: "Restore",
    isHarmless: true,
    act: () => Promise.resolve(void restoreFrom(file, tell)),
  });
