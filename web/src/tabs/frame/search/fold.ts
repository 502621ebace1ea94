/** The form folds away once a search has a report. The player's name opens it again, until the next search. */
import { computed, signal } from "@preact/signals";
import { last } from "../../../data/report/last";
import { report } from "../../../data/report/state";
import { searchId } from "../../../data/sources/search";

const openedIn = signal<number | null>(null);

export const isFolded = computed(() => !!(report.value ?? last.value.head) && openedIn.value !== searchId.value);

/** A report that arrives while the player is typing or reading there must not take the form away. */
export const keepForm = () => (openedIn.value = searchId.peek());

export const toggleForm = () => (openedIn.value = isFolded.peek() ? searchId.peek() : null);
