/** The theme is the system's until the reader chooses one. */
import { useState } from "preact/hooks";
import { withStorage } from "../lib/storage";
import { Icon } from "../parts/icon";

const root = document.documentElement;
const storageKey = "redherring-theme";

export function applySavedTheme(): void {
  root.dataset.theme = withStorage(() => localStorage.getItem(storageKey)) ?? "system";
}

function isDark(): boolean {
  const { theme } = root.dataset;
  return theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
}

export function ThemeButton() {
  const [, setTheme] = useState("");
  const other = isDark() ? "light" : "dark";
  const toggle = () => {
    root.dataset.theme = other;
    withStorage(() => localStorage.setItem(storageKey, other));
    setTheme(other);
  };
  return (
    <button
      class="button quiet"
      aria-label={`Use the ${other} theme`}
      title={`Use the ${other} theme`}
      onClick={toggle}
    >
      <Icon name={other === "dark" ? "moon" : "sun"} />
    </button>
  );
}
