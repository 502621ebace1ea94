/** Saying "stop" to a player who is looking at another tab: the title, the icon and a notification. */
import { computed, effect, signal } from "@preact/signals";
import type { Status } from "../../lib/python/contract";
import { hrefTo, setParams, to } from "../../lib/route";
import { canRefresh, isWatching } from "./polling";
import { status } from "./status";

const STOP_SIGN = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><path fill="#c0341d" d="M19 0h26l19 19v26L45 64H19L0 45V19z"/><path stroke="#fff" stroke-width="10" d="M13 32h38"/></svg>',
)}`;

/** No phone or tablet runs a hidden page's timers, even where it has notifications. */
export const watchesHidden = () => canRefresh.value && !matchMedia("(pointer: coarse)").matches;

export const canNotify = () => watchesHidden() && "Notification" in window;

/** The player's answer, once the browser has asked on this visit. */
const answer = signal<NotificationPermission | null>(null);
const wanted = signal(true);

export const permission = () => answer.value ?? Notification.permission;

export const notifies = () => canNotify() && wanted.value && permission() === "granted";

export async function setNotifying(on: boolean): Promise<void> {
  wanted.value = on;
  if (on) answer.value = await Notification.requestPermission();
}

/** The service worker's notification can open the page again after its tab is closed. */
function notify({ headline: title, reason, score }: Status): void {
  const options = { body: `${reason} ${score}`.trim(), tag: "tiltclock-stop", renotify: true, icon: "icon-192.png" };
  const worker = navigator.serviceWorker?.controller;
  if (worker) return worker.postMessage({ title, options, url: new URL(hrefTo("tonight"), location.href).href });
  const shown = new Notification(title, options);
  shown.onclick = () => {
    window.focus();
    setParams(to("tonight"));
    shown.close();
  };
}

/** A session has just reached the limit, or gone another game past it. Changing the limit is neither. */
const callsForNotice = (before: Status | undefined, now: Status) =>
  now.state === "stop" &&
  now.games > 0 &&
  !!before &&
  before.rule?.code === now.rule?.code &&
  (before.state === "within" || now.games > before.games);

function markTab(): void {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")!;
  const mark = computed(() => isWatching.value && status.value.data?.offers_break && status.value.data.headline);
  effect(() => {
    if (!mark.value) return;
    const [title, href] = [document.title, icon.getAttribute("href")!];
    [document.title, icon.href] = [`${mark.value} · Tilt Clock`, STOP_SIGN];
    return () => void ([document.title, icon.href] = [title, href]);
  });
}

export function raiseAlerts(): void {
  markTab();
  let before = status.peek();
  status.subscribe((now) => {
    const isOwnDoing = now.entries !== before.entries;
    const isNews = now.data && !isOwnDoing && callsForNotice(before.data, now.data);
    before = now;
    if (isNews && isWatching.peek() && notifies()) notify(now.data!);
  });
  navigator.serviceWorker?.addEventListener("message", ({ data }) => data === "tapped" && setParams(to("tonight")));
}
