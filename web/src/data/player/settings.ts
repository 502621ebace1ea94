/** A player's settings, which are parameters of the address, and how an edit or another copy changes them. */
import { FILTER_PARAMS } from "../params";
import type { Settings } from "./schema";

interface Rules {
  /** The parameters that change together, the one that says whether it is set first. By default, its own name. */
  params?: string[];
  /** Its values are separate things, so two copies add up. */
  isList?: boolean;
  /** A list that is written as one value. */
  joinedBy?: string;
  /** It is part of what the player is doing and not of what they are looking at, so Back does not undo it. */
  outlastsBack?: boolean;
  /** What a page may not do to a stored value that it was not showing. */
  guard?: "removal" | "change";
}

/** These are true of the player whichever games are shown, so they fill in an address that does not state them. */
export const STANDING = ["tz", "hours", "rating", "focus", "experience", "tactics", "openings", "endgames", "sound"];

/** The page sets these with `setParams`, as it does any parameter. */
export const PLAIN = [...new Set([...FILTER_PARAMS, ...STANDING, "player"])];

const RULES = {
  limit: { outlastsBack: true, guard: "removal" },
  commitment: { params: ["promise", "from"], outlastsBack: true, guard: "change" },
  entered: { isList: true, joinedBy: ".", outlastsBack: true },
  done: { isList: true, outlastsBack: true },
  sound: { outlastsBack: true },
  player: { isList: true },
} satisfies Record<string, Rules>;

export type Setting = keyof typeof RULES;

export const rulesOf = (setting: string): Rules => (Object.hasOwn(RULES, setting) ? RULES[setting as Setting] : {});

export const paramsOf = (setting: string) => rulesOf(setting).params ?? [setting];

export const SETTINGS = [...new Set([...PLAIN, ...Object.keys(RULES)])];

/** What the player did to one setting. Applying it twice is the same as once. */
export interface Edit {
  setting: string;
  before: Settings;
  after: Settings;
}

export const stated = (settings: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([, values]) => values.some(Boolean)));

/** One setting's parameters. An absent one is an empty list. */
export const pick = (setting: string, settings: Settings): Settings =>
  Object.fromEntries(paramsOf(setting).map((name) => [name, settings[name]?.filter(Boolean) ?? []]));

export const isSet = (setting: string, settings: Settings) => !!settings[paramsOf(setting)[0]!]?.[0];

export const agree = (setting: string, a: Settings, b: Settings) =>
  JSON.stringify(pick(setting, a)) === JSON.stringify(pick(setting, b));

export function itemsOf(setting: string, settings: Settings): string[] {
  const { joinedBy } = rulesOf(setting);
  return (settings[setting] ?? []).flatMap((value) => (joinedBy ? value.split(joinedBy) : value)).filter(Boolean);
}

export function asList(setting: string, items: string[]): Settings {
  const { joinedBy } = rulesOf(setting);
  return { [setting]: joinedBy && items.length ? [items.join(joinedBy)] : items };
}

/** `items` less one of each in `others`. A list may hold the same thing twice, such as two losses in one second. */
function without(items: string[], others: string[]): string[] {
  const left = [...others];
  return items.filter((item) => !left.includes(item) || !left.splice(left.indexOf(item), 1));
}

const union = (a: string[], b: string[]) => [...a, ...without(b, a)];

/** In a list, only what the edit added or removed changes, so another tab's items stay. */
export function applyEdit(settings: Settings, { setting, before, after }: Edit): Settings {
  const { isList, guard } = rulesOf(setting);
  if (isList) {
    const [had, was, is] = [itemsOf(setting, settings), itemsOf(setting, before), itemsOf(setting, after)];
    const isChanged = (item: string) => without(was, is).includes(item) || without(is, was).includes(item);
    const wanted = is.filter(isChanged);
    const surplus = without(had.filter(isChanged), wanted);
    const left = without([...had].reverse(), surplus).reverse();
    return stated({ ...settings, ...asList(setting, union(left, wanted)) });
  }
  const isGuarded = guard === "change" || (guard === "removal" && !isSet(setting, after));
  if (isGuarded && isSet(setting, settings) && !agree(setting, settings, before)) return settings;
  return stated({ ...settings, ...pick(setting, after) });
}

/** Lists add up. Of any other setting, the copy that agrees with `shown` wins, or else the first that has it. */
export function mergeSettings(copies: Settings[], shown: Settings = {}): Settings {
  const merged: Settings = Object.assign({}, ...[...copies].reverse()) as Settings;
  for (const setting of SETTINGS) {
    const set = copies.filter((copy) => isSet(setting, copy));
    const value = rulesOf(setting).isList
      ? asList(setting, set.map((copy) => itemsOf(setting, copy)).reduce(union, []))
      : pick(setting, set.find((copy) => agree(setting, copy, shown)) ?? set[0] ?? {});
    Object.assign(merged, value);
  }
  return stated(merged);
}
