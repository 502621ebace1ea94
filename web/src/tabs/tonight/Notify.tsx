/** A notification at the moment that "within your limit" turns into "stop". */
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Status } from "../../lib/python/contract";

/** The player's answer, once the browser has asked on this visit. */
const answer = signal<NotificationPermission | null>(null);
const wanted = signal(true);

/** Phones show notifications only through a service worker. */
async function notify({ headline, reason }: Status): Promise<void> {
  const options = { body: reason, tag: "tiltclock-stop", icon: "icon.svg" };
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.active) await registration.showNotification(headline, options);
  else new Notification(headline, options);
}

export function Notify({ status }: { status: Status }) {
  const supported = "Notification" in window;
  const permission = answer.value ?? (supported ? Notification.permission : "denied");
  const on = wanted.value && permission === "granted";
  const before = useRef(status);
  useEffect(() => {
    const { state, rule } = before.current;
    const turned = state === "within" && status.state === "stop" && rule?.code === status.rule?.code;
    if (on && turned) notify(status).catch(console.error);
    before.current = status;
  }, [status]);

  async function toggle(checked: boolean) {
    wanted.value = checked;
    if (checked) answer.value = await Notification.requestPermission();
  }

  if (!supported || !status.rule) return null;
  if (permission === "denied") return <p class="small">Your browser blocks notifications from this page.</p>;
  return (
    <label class="tick">
      <input type="checkbox" checked={on} onChange={(event) => void toggle(event.currentTarget.checked)} />
      Notify me when it is time to stop. Keep this page in view.
    </label>
  );
}
