/** Remembering the player on the page, when they ask. */
import { signal } from "@preact/signals";
import { changedBatches, explain, storeProblem } from "../sources/remembered";
import { searchId, sources } from "../sources/search";
import { askToPersist, enrol } from "../store/membership";
import { inLink, SETTINGS, stated } from "./settings";

export const saving = signal(false);

/** Games, settings, limit and commitment are written together or not at all. It never rejects. */
export async function rememberPlayer(): Promise<void> {
  if (saving.peek()) return;
  saving.value = true;
  storeProblem.value = "";
  const [asked, named, leaving] = [searchId.peek(), sources.peek(), new AbortController()];
  const stopWatching = searchId.subscribe((id) => id !== asked && leaving.abort());
  try {
    const batches = await changedBatches(named, leaving.signal);
    leaving.signal.throwIfAborted();
    const keys = named.map(({ key }) => key);
    await enrol(keys, batches, stated(inLink([...SETTINGS, "limit", "promise", "from", "entered", "done"])));
    askToPersist();
  } catch (error) {
    if (!leaving.signal.aborted) storeProblem.value = explain(error);
  } finally {
    stopWatching();
    saving.value = false;
  }
}
