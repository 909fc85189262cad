// Starts a page's game, once the style sheet whose colours it reads has come. This file needs no build.
"use strict";
addEventListener("DOMContentLoaded", () => {
  const game = String(document.documentElement.dataset.game);
  const textContent = `This game has not been built yet, or built/${game}.js did not load. To build it, run: cargo xtask build`;
  if (globalThis.tinygamesLoader?.has(game)) tinygamesLoader.play(game);
  else Object.assign(document.getElementById("boot") ?? {}, { textContent, className: "said" });
});
