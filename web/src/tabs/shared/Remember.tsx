/** The offer to remember a player, and the way to take it back. */
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { rememberPlayer, storing } from "../../data/sources/remember";
import { isSample } from "../../data/sources/accounts";
import { onPage, player, players, storeProblem, unstoredFiles } from "../../data/player";
import { search, searchId } from "../../data/sources/search";
import { importCode } from "../../lib/net/host";
import { CarefulButton } from "../../lib/ui/CarefulButton";
import type { Outcome } from "./backups";
import { askToForget, describe } from "./forgetting";
import "./remember.css";

/** The search in which its player was forgotten. */
const forgottenIn = signal<number | null>(null);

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
  const [backup, setBackup] = useState<Outcome>();
  const mayExpire = useMayExpire();
  if (isSample.value || search.value.status !== "loaded") return null;
  const remembered = storing.value || unstoredFiles.value.length ? undefined : player.value;

  function save() {
    importCode(() => import("./backups")).then(
      ({ saveBackup }) => saveBackup(setBackup),
      () => setBackup({ text: "That did not load. Check your connection.", failed: true }),
    );
  }

  function remember() {
    section.current?.focus({ preventScroll: true }); // the button is about to go
    setBackup(undefined);
    forgottenIn.value = null;
    void rememberPlayer();
  }

  return (
    <section ref={section} class="remember no-print" aria-label="Remembering" tabIndex={-1}>
      <p class="small" role="status">
        {status()} {remembered && mayExpire && "Safari deletes it after a week away, so save a backup. "}
        {remembered && backup && <span class={backup.failed ? "field-problem" : ""}>{backup.text} </span>}
        <span class="field-problem">{storeProblem.value}</span>
      </p>
      {remembered ? (
        <div class="row">
          <CarefulButton onClick={save}>Save a backup</CarefulButton>
          <CarefulButton
            class="link"
            onClick={() => askToForget(remembered, () => (forgottenIn.value = searchId.peek()))}
          >
            Forget
          </CarefulButton>
        </div>
      ) : (
        <button disabled={storing.value} onClick={remember}>
          Remember on this device
        </button>
      )}
    </section>
  );
}
