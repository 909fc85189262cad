// The hub and the guides: they are whole in English without a script. This adds their language, and the player's games.
"use strict";
{
  const root = document.documentElement;

  /** Until the page's words have come, the style sheet hides its English ones. */
  const translate = async () => {
    if (root.lang === document.body.lang) return;
    try {
      const page = new DOMParser().parseFromString(await tinygamesLoader.translation(String(document.body.dataset.page)), "text/html");
      document.title = page.title;
      document.body.replaceChildren(...page.body.childNodes);
      document.body.lang = root.lang;
      if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
    } catch {
      root.lang = document.body.lang;
    }
  };

  const offerLanguages = () => {
    const choice = /** @type {HTMLSelectElement} */ (document.getElementById("language"));
    choice.value = tinygamesLanguage.chosen();
    choice.onchange = () => tinygamesLanguage.choose(choice.value);
    document.getElementById("choose-language")?.removeAttribute("hidden");
  };

  const translated = translate().then(offerLanguages);

  let isStarted = false;

  /** Gives the module, started. It draws into the page, so the translation has to be in place first. */
  const start = async () => {
    await translated;
    const module = await tinygamesLoader.pages();
    if (!isStarted) module.start();
    isStarted = true;
    return module;
  };

  addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-opens]") : null;
    if (!button) return;
    const module = await start().catch(() => undefined);
    document.getElementById("not-loaded")?.toggleAttribute("hidden", Boolean(module));
    module?.show(String(button.getAttribute("data-opens")));
  });

  addEventListener("load", () => {
    // If it cannot be loaded, every link is still there, with nothing said of the player's games.
    if (document.querySelector(".hub")) setTimeout(() => start().catch(() => {}));
    tinygamesInstall.prepare(tinygamesLoader.site());
  });
}
