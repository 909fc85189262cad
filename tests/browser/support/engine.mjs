// The built engine package, for tests that need to know what the rules say.
import * as engine from "../../../dist/engine/index.js";

export { engine };

/** Each game's class name, by slug. */
export const CLASSES = Object.fromEntries(
  Object.entries(engine)
    .filter(([, value]) => value.prototype?.view)
    .map(([name, Game]) => [new Game().view().game, name]),
);

export function newGame(slug, options) {
  if (!(slug in CLASSES)) throw new Error(`the built engine package has no class for "${slug}": see docs/adding-a-game.md`);
  return new engine[CLASSES[slug]](options);
}
