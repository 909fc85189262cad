// Review experiments for the games whose coach is exact.
import { engine } from "../../browser/support/engine.mjs";
import { coached, dice, FIRST_SEED, mean, playOn, report, start, withError } from "./selfplay.mjs";

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Gives what `work` gives as `answer`, and the `ms` that it took. */
export function timed(work) {
  const began = performance.now();
  const answer = work();
  return { answer, ms: performance.now() - began };
}

/** Moves at random in `percent` of positions, and else as the coach does. */
export function careless(percent) {
  const [below, coach] = [dice(FIRST_SEED), coached({ ms: 100 })];
  return (game) => {
    if (below(100) >= percent) return coach(game);
    const moves = game.legalMoves();
    return moves[below(moves.length)];
  };
}

/**
 * Reviews games by a careless player and by the coach. `gap(review, view)` is how far a game's account is from
 * balancing. Gives the milliseconds that each careless game's review took.
 */
export function reportAccounts(name, setup, games, gap) {
  const [sloppy, perfect] = [30, 0].map((percent) => {
    const player = careless(percent);
    return times(games, (index) => {
      const game = start(setup, percent * games + index);
      playOn(game, player);
      const { answer: review, ms } = timed(() => engine.review(game.record()));
      return { ...review, ms, gap: Math.abs(gap(review, game.view())) };
    });
  });
  const all = [...sloppy, ...perfect];
  const widest = Math.max(...all.map((review) => review.gap));
  report(`${name}, widest gap in ${all.length} accounts`, widest.toExponential(1), "within 0.01", widest <= 0.01);
  const most = Math.max(...perfect.map((review) => review.mistakes));
  report(`${name}, most mistakes in a game by the coach`, most, "0", most === 0);
  const luck = mean(all.map((review) => review.luck));
  report(`${name}, mean luck`, withError(luck, 3), "0 within 3 errors", Math.abs(luck.value) <= 3 * luck.error);
  return sloppy.map((review) => review.ms);
}
