// Playwright on the installed Chromium. Tests use pages.mjs; scripts and benchmarks use this directly.
import { chromium } from "playwright-core";
import { QUIET_CHROMIUM, chromiumPath } from "./project.mjs";

export const VIEWPORTS = {
  small: "320x568",
  phone: "390x844",
  landscape: "844x390",
  laptop: "1366x650",
  monitor: "2560x1440",
};

export const launch = (executablePath = chromiumPath(), flags = []) =>
  chromium.launch({ executablePath, args: [...QUIET_CHROMIUM, ...flags] });

/** It writes nothing: from disk, Chromium can lose local storage that is touched before the page has begun. */
function noteWarnings() {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return key.startsWith("tinygames:told-of-") ? "1" : getItem.call(this, key);
  };
}

/**
 * A fresh profile. Its `problems` collects every console error, uncaught error and request to another origin.
 * @param options `viewport`: a name above or "WxH"; `theme`: the system's; `touch`; `scale`: the pixel ratio;
 *   `init`: a function run in each page before its scripts; `told`: whether the player has already had the warnings
 *   that come once, of help and of eviction; `context`: more options for Playwright's newContext
 */
export async function newProfile(browser, options = {}) {
  const { viewport = "laptop", theme = "light", touch = false, scale = 1, init, told = false } = options;
  const [width, height] = (VIEWPORTS[viewport] ?? viewport).split("x").map(Number);
  const context = await browser.newContext({
    viewport: { width, height },
    colorScheme: theme,
    hasTouch: touch,
    isMobile: touch,
    deviceScaleFactor: scale,
    // Otherwise every profile would download the whole site. The offline tests allow them.
    serviceWorkers: "block",
    ...options.context,
  });
  context.setDefaultTimeout(20_000);
  if (told) await context.addInitScript(noteWarnings);
  if (init) await context.addInitScript(init);

  const problems = [];
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (error) => problems.push(`uncaught: ${error.error().stack ?? error.error()}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (!url.protocol.startsWith("http") || request.serviceWorker()) return;
    const own = request.isNavigationRequest() || url.origin === new URL(request.frame().url()).origin;
    if (!own || url.hostname !== "127.0.0.1") problems.push(`request to another origin: ${url}`);
  });
  return Object.assign(context, { problems });
}

/** Waits until a game page can be played. If it cannot, the error holds what the page said. */
export async function playable(page) {
  try {
    await page.waitForFunction(() => window.tinygames !== undefined, null, { polling: 10 });
  } catch (cause) {
    const said = await page.locator("#boot").allTextContents();
    throw new Error(`the game did not start: ${[...said, ...page.context().problems].join("; ")}`, { cause });
  }
}

export const view = (page) => page.evaluate(() => window.tinygames.view());
export const record = (page) => page.evaluate(() => window.tinygames.record());
