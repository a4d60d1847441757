import { stored } from "../storage/stored";

type Theme = "light" | "dark" | "system";

const choice = stored<Theme>("theme", "system", (value) => value === "light" || value === "dark");

function systemTheme(): Theme {
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = choice.get();
}

/** Changes to the other theme. If that is the system's, the system is followed from then on. */
export function toggleTheme(): void {
  const shown = choice.get() === "system" ? systemTheme() : choice.get();
  const other = shown === "dark" ? "light" : "dark";
  choice.set(other === systemTheme() ? "system" : other);
  applyTheme();
}
