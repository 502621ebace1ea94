import { computed, signal } from "@preact/signals";

const TOKENS = ["ink", "muted", "line", "surface", "accent", "warn"] as const;

export type Theme = Record<(typeof TOKENS)[number] | "font", string>;

function read(): Theme {
  const style = getComputedStyle(document.documentElement);
  const colours = TOKENS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return { ...Object.fromEntries(colours), font: style.fontFamily } as Theme;
}

const schemeChanges = signal(0);

/** The style sheet's colours, for canvases. They are read when first wanted, and again after a change of scheme. */
export const theme = computed(() => {
  void schemeChanges.value;
  return read();
});

export function followColourScheme(): void {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => schemeChanges.value++);
}
