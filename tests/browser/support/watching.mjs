// Looks on as a page draws and speaks, without changing what it does.

/** A profile's options for a page with no animation. */
export const STILL = { context: { reducedMotion: "reduce" } };

/**
 * For a profile's `init`. `seen` then holds: `said`, every announcement; `asked`, the frames requested; `waiting`,
 * those yet to come; and `paints`. While `seen.withheld` is a list, frames go there, as in a hidden tab.
 */
export function watch() {
  const seen = (window.seen = { said: [], asked: 0, waiting: 0, paints: 0, withheld: null });
  const request = requestAnimationFrame;
  window.nextFrame = () => new Promise((resolve) => request(resolve));
  window.requestAnimationFrame = (draw) => {
    seen.asked++;
    seen.waiting++;
    const frame = (time) => (seen.waiting--, draw(time));
    return seen.withheld ? seen.withheld.push(frame) : request(frame);
  };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    seen.paints++;
    clearRect.apply(this, area);
  };
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.id === "live") seen.said.push(...[...addedNodes].map((node) => node.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** The announcements since the last call. */
export const heard = (page) => page.evaluate(() => window.seen.said.splice(0));

/** Waits until the layout has settled and the page wants no more frames. */
export const atRest = (page) =>
  page.evaluate(async () => {
    await window.nextFrame();
    do await window.nextFrame();
    while (window.seen.waiting > 0);
    // The board's buttons and table follow in a task after the frame.
    await new Promise((resolve) => setTimeout(resolve));
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  });

export async function resize(page, size) {
  const [width, height] = size.split("x").map(Number);
  await page.setViewportSize({ width, height });
  await atRest(page);
}

/**
 * What is wrong with the layout: a page that scrolls, or a control that is small, out of sight or covered.
 * With `mayScroll`, a control may be scrolled to, though never sideways.
 */
export const layoutFaults = (page, { mayScroll = false } = {}) =>
  page.evaluate((mayScroll) => {
    const [faults, root, dialog] = [[], document.documentElement, document.querySelector("dialog[open]")];
    if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
    if (dialog && dialog.scrollWidth > dialog.clientWidth) faults.push("the dialog scrolls sideways");
    if (!mayScroll && root.scrollHeight > root.clientHeight) faults.push("the page scrolls");
    for (const element of (dialog ?? root).querySelectorAll("button, select, .button, #stage, #prompt:not(:empty), #score")) {
      if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) || element.closest("#swipes.spare")) continue;
      if (mayScroll) element.scrollIntoView({ block: "center", inline: "center" });
      const { x, y, width, height, right, bottom } = element.getBoundingClientRect();
      const name = element.id || element.ariaLabel || element.textContent;
      if (!element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.push(`${name} is covered`);
      if (element.matches("button") && Math.min(width, height) < 23.9) faults.push(`${name} is small`);
      if (!mayScroll && Math.min(x, y, innerWidth - right, innerHeight - bottom) < -0.5) faults.push(`${name} is cut off`);
    }
    return faults;
  }, mayScroll);
