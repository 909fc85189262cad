// A page takes two quick presses in one place for a double tap. A script is quicker than any player, so it must pause.
import { setTimeout as sleep } from "node:timers/promises";

/** A little more than the time and the distance of a pair, in crates/app/src/input/taps.rs. */
const [PAIR_TIME, PAIR_REACH] = [380, 64];

const lastPresses = new WeakMap();

export async function centre(locator) {
  const { x, y, width, height } = await locator.evaluate((element) => {
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    return element.getBoundingClientRect().toJSON();
  });
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Calls `press`, once it can no longer pair with the last press that was made through this file.
 * @param matters asked only if they would pair; it may answer that this does no harm
 */
export async function unhurried(page, point, press, matters = () => true) {
  const last = lastPresses.get(page);
  const isNear = last && Math.max(Math.abs(last.x - point.x), Math.abs(last.y - point.y)) < PAIR_REACH;
  if (isNear && (await matters())) await sleep(Math.max(0, last.time + PAIR_TIME - performance.now()));
  await press(point);
  lastPresses.set(page, { ...point, time: performance.now() });
}

/** A click or a tap that is never the second of a pair. */
export const click = async (locator, options) => unhurried(locator.page(), await centre(locator), () => locator.click(options));
export const tap = async (locator, options) => unhurried(locator.page(), await centre(locator), () => locator.tap(options));

/** Lets any earlier press lapse. */
export const pause = () => sleep(PAIR_TIME);

/**
 * Two taps, 100 ms apart by their own stamps however slow the machine is.
 * @param between awaited after the first, and given its point
 */
export async function doubleTap(locator, between) {
  const devtools = await locator.page().context().newCDPSession(locator.page());
  const touch = async (point, time) => {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp: time / 1000 });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: (time + 20) / 1000 });
  };
  await pause();
  const [point, time] = [await centre(locator), Date.now()];
  await touch(point, time);
  await between?.(point);
  await touch(point, time + 100);
  await pause();
}
