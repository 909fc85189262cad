// Starts a page's game, or says why it cannot. Of all that such a page loads, only this needs no build.
"use strict";
// This script follows the style sheet, whose colours the game reads, and the module, which is compiling by now.
addEventListener("DOMContentLoaded", () => {
  const game = String(document.documentElement.dataset.game);
  const explain = (/** @type {string} */ message) => document.getElementById("boot")?.replaceChildren(message);
  if (typeof WebAssembly !== "object") {
    explain("This game needs WebAssembly, which this browser lacks or has switched off.");
  } else if (typeof DecompressionStream !== "function") {
    explain("This browser is too old for this game. Please update it.");
  } else if (!globalThis.tinygamesLoader?.has(game)) {
    explain(`This game has not been built yet, or built/${game}.js did not load. To build it, run: cargo xtask build`);
  } else {
    tinygamesLoader.play(game).catch((error) => {
      explain(`The game could not start: ${error}`);
      console.error(error);
    });
  }
});
