/**
 * Settings on the page. It shows what its address says. Only the player changes what is stored: a link or an older tab
 * never does.
 */
import { amendParams, edited, isReturn, params, setParams } from "../../lib/route";
import { loadPlayers, onOtherTabs, onPage, player, players } from "./database";
import { overlap, playersAmong } from "./identity";
import { addEdit, drop, flush, refused, unstoredEdits, who } from "./journal";
import { dropPersonalParams } from "./personal";
import { whose } from "./records";
import { releaseWhileFrozen, type Player, type Settings } from "./schema";
import { agree, applyEdit, asList, isSet, itemsOf, mergeSettings, paramsOf, pick, rulesOf } from "./settings";
import { PLAIN, SETTINGS, STANDING, type Edit, type Setting } from "./settings";

/** Every setting as the address has it. */
export const inAddress = (): Settings =>
  Object.fromEntries(SETTINGS.flatMap(paramsOf).map((name) => [name, params.value.getAll(name)]));

const stored = () => mergeSettings(playersAmong(players.value, onPage.value).map(({ settings }) => settings));

/** The values of one parameter as they are stored for the player on the page. */
export const storedSetting = (name: string): string[] => player.value?.settings[name] ?? [];

/** The items of a list: those in the address, and those that are stored or on their way. */
export function listOf(setting: Setting): string[] {
  const own = stored();
  if (!player.value && !isSet(setting, own)) return itemsOf(setting, inAddress());
  return itemsOf(setting, unstoredEdits().reduce(applyEdit, mergeSettings([own, inAddress()])));
}

/** The player changes a setting: a list to these items, or another to one value for each parameter. It never rejects. */
export function changeSetting(setting: Setting, values: string[], { replace = false } = {}): Promise<void> {
  if (rulesOf(setting).isList) {
    addEdit({ setting, before: asList(setting, listOf(setting)), after: asList(setting, values) });
    // A remembered player's list is in the database alone, so that no old address brings back an item.
    const shown = player.peek() ? itemsOf(setting, inAddress()).filter((item) => values.includes(item)) : values;
    amendParams(asList(setting, shown));
  } else {
    const after = pick(setting, Object.fromEntries(paramsOf(setting).map((name, at) => [name, [values[at] ?? ""]])));
    addEdit({ setting, before: pick(setting, inAddress()), after });
    setParams(after, { replace });
  }
  return flush();
}

const isPending = (setting: string) => unstoredEdits().some((edit) => edit.setting === setting);

/** Where the value that the page shows is. With "other", the device has a different one. */
export function whereIs(setting: Setting): "link" | "storing" | "device" | "other" {
  const [own, shown] = [player.value?.settings, inAddress()];
  if (own && isPending(setting) && !refused.value) return "storing";
  if (!own || !isSet(setting, own)) return "link";
  return !isSet(setting, shown) || agree(setting, own, shown) ? "device" : "other";
}

export const showStored = (setting: Setting) => amendParams(pick(setting, player.peek()?.settings ?? {}));

const withEdit = (shown: Settings, edit: Edit) =>
  pick(edit.setting, rulesOf(edit.setting).isList ? applyEdit(shown, edit) : edit.after);

/** The address is from before the player's latest choices. */
function redo(settings: string[]): void {
  const shown = inAddress();
  for (const setting of settings) {
    const own = player.peek()?.settings;
    if (own && rulesOf(setting).isList) shown[setting] = [];
    else {
      if (own && isSet(setting, own)) Object.assign(shown, pick(setting, own));
      for (const edit of unstoredEdits()) if (edit.setting === setting) Object.assign(shown, withEdit(shown, edit));
    }
  }
  const changed = SETTINGS.filter((setting) => !agree(setting, shown, inAddress()));
  for (const setting of changed) amendParams(pick(setting, shown));
}

/** An edit that has no remembered player to go to lasts while the address shows it: a link that differs ends it. */
function dropOverruled(): void {
  const [shown, owner] = [inAddress(), player.peek()];
  drop((change) => {
    if (!("edit" in change) || !overlap(change.sources, who.peek())) return false;
    const isOnItsWay = change.sources.every((key) => owner?.sources.includes(key));
    return !isOnItsWay && !agree(change.edit.setting, shown, withEdit(shown, change.edit));
  });
}

/** The player as they were when the address last took from them. */
let followed: Player | undefined;

/** The device fills in what the address leaves out, and an address that agreed with the device follows its changes. */
function fillIn(): void {
  const [now, shown] = [player.peek(), inAddress()];
  const before = followed?.id === now?.id ? followed?.settings : undefined;
  followed = now;
  if (!now) return;
  for (const setting of ["limit", "commitment", ...(before ? [] : STANDING)]) {
    if (isPending(setting) || agree(setting, shown, now.settings)) continue;
    if (!isSet(setting, shown) || agree(setting, shown, before ?? {})) amendParams(pick(setting, now.settings));
  }
}

/** A filter, a zone or a calculator field has been set on the page. Opening a player is no such edit. */
function notePlainEdits(names: string[]): void {
  if (names.some((name) => ["chesscom", "lichess", "files"].includes(name))) return;
  const own = names.filter((name) => PLAIN.includes(name));
  for (const setting of own) addEdit({ setting, before: pick(setting, stored()), after: pick(setting, inAddress()) });
  if (own.length) void flush();
}

/** Keep the address, the journal and the database in step. It resolves once the list of players has been read. */
export function followPlayer(): Promise<void> {
  let [started, isDue, wentBack, flushedFor] = [false, false, false, ""];
  let lastSources: string[] | undefined; // each search has its own list
  function step() {
    if (wentBack) redo(SETTINGS.filter((setting) => rulesOf(setting).outlastsBack));
    else if (onPage.peek() === lastSources && !player.peek()) redo(["entered"]); // no link undoes a result
    lastSources = onPage.peek();
    [isDue, wentBack] = [false, false];
    dropOverruled();
    fillIn();
    if (flushedFor !== whose.peek()) void flush();
    flushedFor = whose.peek();
  }
  // After the search, if this address begins one, has put its own sources on the page.
  function schedule() {
    if (!isDue) queueMicrotask(step);
    isDue = true;
  }
  dropPersonalParams();
  params.subscribe(() => {
    wentBack ||= started && isReturn();
    schedule();
  });
  players.subscribe(schedule);
  onPage.subscribe(schedule);
  edited.subscribe((changes) => started && notePlainEdits(Object.keys(changes)));
  started = true;
  const catchUp = () => void loadPlayers().then(flush);
  onOtherTabs(catchUp);
  releaseWhileFrozen();
  addEventListener("focus", catchUp);
  return loadPlayers();
}
