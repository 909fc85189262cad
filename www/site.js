// The hub and the guides: they are whole without a script, and the library adds the player's own games.
"use strict";
addEventListener("click", async ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-opens]") : null;
  if (!button) return;
  try {
    (await tinygamesLoader.load("library")).show(button.getAttribute("data-opens"));
  } catch {
    document.getElementById("not-loaded")?.removeAttribute("hidden");
  }
});

addEventListener("load", () => {
  // If it cannot be loaded, the dailies are still there to play, with nothing said of them.
  const showDailies = () => tinygamesLoader.load("library").then((library) => library.showDailies(), () => {});
  if (document.querySelector("[data-daily]")) setTimeout(showDailies);
});
