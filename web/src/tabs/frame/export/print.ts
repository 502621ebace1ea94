import "./print.css";

// Paper is light, but a canvas keeps the colours that it was drawn in.
const dark = matchMedia("(prefers-color-scheme: dark)");
const markCharts = () => document.documentElement.classList.toggle("dark-charts", dark.matches);

markCharts();
dark.addEventListener("change", () => setTimeout(markCharts));
