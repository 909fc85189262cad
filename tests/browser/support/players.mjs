// How to play each game on its page. players/<slug>.mjs exports:
//   short                       options for a game that is soon over
//   choose(game, turn)          a move for this engine; following it ends the game
//   keys(move, view)            the keys that make the move, as Playwright names them
//   point(hand, move, view)     makes the move with one of the hands below
// and, for the tests of input, sight and access, which play with seed 7:
//   choice                      after the keys `lead`, each of `keys` leaves a different board; `control` names
//                               a button that can then be pressed twice
//   refusal                     `keys` whose last is refused, and the `reason` given
//   byName                      names of controls: always pressing the first that is available ends the game
//   rows(view)                  the cells that a screen reader finds in the board's table, by row heading
//   swipes, letters             if it has them: what is said of a swipe down; and the letter that stands for each key
import { centre, unhurried } from "./taps.mjs";

export const player = (slug) => import(`./players/${slug}.mjs`);

/** Runs in the page. Whether this control confirms or spends something, once it has caught up with the board. */
async function isPressedOnce(control) {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 5)));
  return control.hasAttribute("data-once");
}

/** Presses by position, not by element, so that whatever a real pointer would hit is what is hit. */
function hand(page, isTouch, { press, drag }) {
  return {
    isTouch,
    async press(name) {
      const control = page.locator("#controls").getByRole("button", { name });
      await unhurried(page, await centre(control), press, () => isTouch && control.evaluate(isPressedOnce));
    },
    async drag(dx, dy, steps = 1) {
      const from = await centre(page.locator("canvas").first());
      await drag(from, { x: from.x + dx, y: from.y + dy }, steps);
    },
  };
}

export function mouse(page) {
  return hand(page, false, {
    press: ({ x, y }) => page.mouse.click(x, y),
    async drag(from, to, steps) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps });
      await page.mouse.up();
    },
  });
}

/** For a page opened with `touch`. */
export async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  return hand(page, true, {
    press: ({ x, y }) => page.touchscreen.tap(x, y),
    async drag(from, to, steps) {
      await touch("touchStart", from);
      for (let step = 1; step <= steps; step++) {
        await touch("touchMove", { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps });
      }
      await touch("touchEnd");
    },
  });
}

/**
 * Makes moves on a page, and the same ones in `game`, an engine in the same position. Gives their number.
 * @param options `hand`: `mouse` or `finger`, else the keyboard; `moves`: stop after so many, if not over by then
 */
export async function play(page, game, { hand, moves = Infinity } = {}) {
  const { choose, keys, point } = await player(game.view().game);
  let turn = 0;
  for (; turn < moves && !game.view().over; turn++) {
    const move = choose(game, turn);
    if (hand) await point(hand, move, game.view());
    else for (const key of keys(move, game.view())) await page.keyboard.press(key);
    game.play(move);
  }
  return turn;
}

/** The keys that `play` would press, for sending in some other way. */
export async function keysToPlay(game, moves) {
  const keys = [];
  await play({ keyboard: { press: (key) => keys.push(key) } }, game, { moves });
  return keys;
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Switches on the setting that gives a game of swipes its buttons. */
export async function showArrowButtons(page) {
  await press(page, "Escape");
  await page.getByRole("checkbox", { name: "Arrow buttons" }).press("Space");
  await press(page, "Escape");
}
