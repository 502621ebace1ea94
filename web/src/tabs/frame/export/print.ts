/** Paper is light, but a canvas keeps the colours that it was drawn in. This tells print.css when those are dark. */
export function markDarkCharts(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const mark = () => document.documentElement.classList.toggle("dark-charts", dark.matches);
  mark();
  dark.addEventListener("change", () => setTimeout(mark));
}
