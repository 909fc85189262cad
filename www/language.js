// Which language a page is in: that of its address, or else the one chosen here, or else the browser's.
"use strict";
{
  const KEY = "tinygames:language";
  const codes = Object.keys(tinygamesLanguages);
  const base = (/** @type {string} */ code) => code.toLowerCase().split("-")[0];
  /** A language with its script, such as `zh-Hant` for `zh-TW`. @param {string} code */
  const written = (code) => {
    try {
      const { language, script } = new Intl.Locale(code).maximize();
      return `${language}-${script}`;
    } catch {
      return "";
    }
  };
  /** The site's own code for a language, such as `de` for `de-AT`. @param {string | null} wanted */
  const known = (wanted) =>
    wanted && (codes.find((code) => code.toLowerCase() === wanted.toLowerCase()) ?? codes.find((code) => written(code) === written(wanted)));
  // Browsers put a bare `zh` after `zh-TW`, which asks for no other script.
  const preferred = navigator.languages.filter((code, place, all) => code.includes("-") || all.slice(0, place).every((other) => base(other) !== code));
  const stored = () => {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null;
    }
  };
  const inAddress = known(new URLSearchParams(location.search).get("lang"));
  const chosen = inAddress || known(stored()) || "";
  document.documentElement.lang = chosen || preferred.map(known).find(Boolean) || "en";

  // From disk, Firefox gives each page storage of its own, so there too the choice goes from page to page by its links.
  if (inAddress || (chosen && location.protocol === "file:" && navigator.userAgent.includes("Firefox/"))) {
    for (const kind of ["click", "auxclick"]) {
      addEventListener(kind, ({ target }) => {
        const link = target instanceof Element && target.closest("a");
        if (link && link.protocol === location.protocol && !/[?&]lang=/.test(link.search)) link.search += `${link.search && "&"}lang=${chosen}`;
      }, true);
    }
  }

  globalThis.tinygamesLanguage = {
    chosen: () => chosen,
    choose(code) {
      try {
        localStorage.setItem(KEY, code);
      } catch {
        // Storage is blocked, so the address has to hold it.
      }
      const pairs = [...location.search.slice(1).split("&").filter((pair) => pair && !pair.startsWith("lang=")), ...(code && stored() !== code ? [`lang=${code}`] : [])];
      history.replaceState(history.state, "", location.pathname + (pairs.length ? "?" : "") + pairs.join("&") + location.hash);
      location.reload();
    },
  };
}
