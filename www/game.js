// Starts a page's game, or says why it cannot. As a deferred script it runs after the style sheets, whose colours the game reads.
"use strict";
{
  /** @param {string} id A message of site.ftl. */
  const explain = async (id, detail = "") => {
    const words = await tinygamesLoader.translation("failures").then((all) => all[id], () => "The game could not start:");
    Object.assign(document.getElementById("boot") ?? {}, { textContent: words + detail });
  };

  const start = async () => {
    if (typeof WebAssembly !== "object") return explain("boot-no-webassembly");
    if (typeof DecompressionStream !== "function") return explain("boot-too-old");
    try {
      (await tinygamesLoader.pages()).start(document.documentElement.dataset.game);
      setTimeout(tinygamesInstall.prepare, 0, tinygamesLoader.site());
    } catch (error) {
      console.error(error);
      await explain("boot-failed", ` ${error}`);
    }
  };

  start();
}
