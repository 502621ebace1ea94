/** The offer to remember a player, and how that stands. */
import { useEffect, useRef, useState } from "preact/hooks";
import { rememberPlayer, storing } from "../../data/sources/remember";
import { isSample } from "../../data/sources/accounts";
import { onPage, player, players, storeProblem, unstoredFiles } from "../../data/player";
import { search, searchId } from "../../data/sources/search";
import { describe, forgottenIn } from "./forgetting";
import "./remember.css";

function status(): string {
  if (storing.value) return "Storing your games on this device…";
  if (player.value && unstoredFiles.value.length)
    return `Not remembered yet: ${unstoredFiles.value.map((key) => key.split("/")[1]).join(", ")}.`;
  if (player.value) return "Remembered in this browser.";
  if (forgottenIn.value === searchId.value) {
    return players.value.length ? "Forgotten." : "Everything is forgotten. Nothing is stored in this browser.";
  }
  const added = onPage.value.filter((key) => !players.value.some(({ sources }) => sources.includes(key)));
  return added.length && added.length < onPage.value.length ? `Not remembered yet: ${describe(added)}.` : "";
}

/** Every browser on an iPhone is Safari inside. A page on the home screen is spared. */
function useMayExpire(): boolean {
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setPersisted, () => undefined), [storing.value]);
  return navigator.vendor.startsWith("Apple") && !persisted && !matchMedia("(display-mode: standalone)").matches;
}

export function Remember() {
  const section = useRef<HTMLElement>(null);
  const mayExpire = useMayExpire();
  if (isSample.value || search.value.status !== "loaded") return null;
  const remembered = storing.value || unstoredFiles.value.length ? undefined : player.value;

  function remember() {
    section.current?.focus({ preventScroll: true }); // the button is about to go
    forgottenIn.value = null;
    void rememberPlayer();
  }

  return (
    <section ref={section} class="remember no-print" aria-label="Remembering" tabIndex={-1}>
      <p class="small" role="status">
        {status()} {remembered && mayExpire && "Safari deletes it after a week away, so save a backup from the menu. "}
        <span class="field-problem">{storeProblem.value}</span>
      </p>
      {!remembered && (
        <button disabled={storing.value} onClick={remember}>
          Remember on this device
        </button>
      )}
    </section>
  );
}
