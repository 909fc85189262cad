// What has to be known before a page is first painted: the chosen theme, and whether the page is in another site's frame.
"use strict";
{
  const root = document.documentElement;

  try {
    const theme = new URLSearchParams(localStorage.getItem("tinygames:settings") ?? "").get("theme");
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  } catch {
    // Storage is blocked: the system's theme stands.
  }

  // A frame keeps to its one game, so it has no link to the hub, and every other link opens outside it.
  if (new URLSearchParams(location.search).has("embed")) {
    root.dataset.embed = "";
    document.head.append(Object.assign(document.createElement("base"), { target: "_blank" }));
  }
}
