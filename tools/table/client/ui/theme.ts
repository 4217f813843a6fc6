const prefersLight = window.matchMedia("(prefers-color-scheme: light)");

export function currentTheme(): string {
  return game.settings.get("core", "uiConfig").colorScheme.applications || (prefersLight.matches ? "light" : "dark");
}

export function applyTheme(): void {
  for (const element of document.querySelectorAll("body, #interface")) {
    element.classList.remove("theme-light", "theme-dark");
    element.classList.add(`theme-${currentTheme()}`);
  }
}

export async function toggleTheme(): Promise<void> {
  const theme = currentTheme() === "dark" ? "light" : "dark";
  await game.settings.set("core", "uiConfig", { colorScheme: { applications: theme, interface: theme } });
}

export function registerThemeSetting(): void {
  const followBrowser = { colorScheme: { applications: "", interface: "" } };
  game.settings.register("core", "uiConfig", {
    scope: "client",
    type: Object,
    default: followBrowser,
    onChange: applyTheme,
  });
  prefersLight.addEventListener("change", applyTheme);
}
