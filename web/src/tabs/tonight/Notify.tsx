/** The offer of a notification, where one can come. */
import { useState } from "preact/hooks";
import { canNotify, notifies, permission, setNotifying } from "../../data/limit/alerts";

export function Notify() {
  const [asked, setAsked] = useState(false);
  if (!canNotify()) return null;
  if (permission() === "denied") return asked ? <p class="small">Your browser blocks notifications here.</p> : null;

  async function toggle(box: HTMLInputElement) {
    setAsked(true);
    await setNotifying(box.checked);
    box.checked = notifies(); // the browser's question may have been dismissed
  }

  return (
    <label class="tick">
      <input type="checkbox" checked={notifies()} onChange={(event) => void toggle(event.currentTarget)} />
      Notify me at my limit
    </label>
  );
}
