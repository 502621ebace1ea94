/** The offer to remember a player, and the way to take it back. */
import { signal } from "@preact/signals";
import { isSample } from "../../data/sources/accounts";
import { saving, storeProblem } from "../../data/sources/remembered";
import { rememberSearch, search } from "../../data/sources/search";
import { forget, hasMemory, remembering } from "../../data/store/store";
import "./remember.css";

const forgotten = signal(false);

function forgetAll() {
  storeProblem.value = "";
  forget().then(
    () => (forgotten.value = true),
    () => (storeProblem.value = "This browser would not delete them. Clear this site’s data in its settings."),
  );
}

function toggle() {
  if (remembering.value) return forgetAll();
  storeProblem.value = "";
  if (!saving.value) void rememberSearch();
}

function status(): string {
  if (saving.value) return "Saving your games on this device…";
  if (forgotten.value && !hasMemory.value) return "Everything is forgotten. Nothing is stored in this browser.";
  return remembering.value
    ? "Remembered in this browser. Your next visit opens here and fetches only new games."
    : "Coming back? Keep these games in this browser, and next time only the new ones are fetched.";
}

/** Shown after the verdict. */
export function Remember() {
  if (isSample.value || search.value.status !== "loaded") return null;
  return (
    <section class="remember no-print" aria-label="Remembering">
      <p class="small" role="status">
        {status()} <span class="field-problem">{storeProblem.value}</span>
      </p>
      <button onClick={toggle}>{remembering.value ? "Forget" : "Remember on this device"}</button>
    </section>
  );
}

/** For when someone is remembered but is not the player on the page. */
export function ForgetLink() {
  if (!hasMemory.value || remembering.value || saving.value) return null;
  return (
    <button type="button" class="link" onClick={forgetAll}>
      Forget remembered games
    </button>
  );
}
