/** What this device remembers: backups, and Forget. */
import { useState } from "preact/hooks";
import { player, players } from "../../../data/player";
import { searchId } from "../../../data/sources/search";
import { useOnce } from "../../../lib/ui/CarefulButton";
import { saveBackup, type Outcome } from "../../shared/backups";
import { askToForget, forgottenIn } from "../../shared/forgetting";
import { chooseBackup } from "../search/Remembered";

export function Device() {
  const [backup, setBackup] = useState<Outcome>();
  const once = useOnce({ strict: true });
  const remembered = player.value;
  return (
    <fieldset>
      <legend class="eyebrow">This device</legend>
      {players.value.length > 0 && <button onClick={once(() => void saveBackup(setBackup))}>Save a backup</button>}
      <button onClick={chooseBackup}>Restore a backup</button>
      {remembered && (
        <button onClick={() => askToForget(remembered, () => (forgottenIn.value = searchId.peek()))}>Forget</button>
      )}
      <p class={backup?.failed ? "field-problem" : "small"} role="status">
        {backup?.text}
      </p>
    </fieldset>
  );
}
