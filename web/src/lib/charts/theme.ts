import { signal } from "@preact/signals";

const TOKENS = ["ink", "muted", "line", "surface", "accent", "warn"] as const;

export type Theme = Record<(typeof TOKENS)[number] | "font", string>;

function read(): Theme {
  const style = getComputedStyle(document.documentElement);
  const colours = TOKENS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return { ...Object.fromEntries(colours), font: style.fontFamily } as Theme;
}

/** The style sheet's colours, for canvases. It follows light and dark. */
export const theme = signal(read());

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => (theme.value = read()));
