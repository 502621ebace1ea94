/** Remembering the player on the page, when they ask. */
import { signal } from "@preact/signals";
import { explain, remember, storeProblem } from "../player";
import { filePlayers } from "./navigate";
import { searchId, sources } from "./search";

export const storing = signal(false);

/** It is dropped if another search begins first. It never rejects. */
export async function rememberPlayer(): Promise<void> {
  if (storing.peek()) return;
  storing.value = true;
  storeProblem.value = "";
  const [asked, leaving] = [searchId.peek(), new AbortController()];
  const stopWatching = searchId.subscribe((id) => id !== asked && leaving.abort());
  try {
    await remember(sources.peek(), filePlayers(), leaving.signal);
  } catch (error) {
    if (!leaving.signal.aborted) storeProblem.value = explain(error);
  } finally {
    stopWatching();
    storing.value = false;
  }
}
