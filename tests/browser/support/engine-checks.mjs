// What must hold of the engine package wherever it runs. Each function is also sent to a browser as text, so it
// uses only its arguments, and gives back plain data for the test to judge.

/** Plays each vector, and gives its first view, its last view and the view of its record when loaded. */
export function playVectors(engine, { vectors, classes }) {
  return vectors.map(({ game: slug, options, moves }) => {
    const Game = engine[classes[slug]];
    const game = new Game(options);
    const start = game.view();
    for (const move of moves) game.play(move);
    return { start, end: game.view(), loaded: Game.fromRecord(game.record()).view() };
  });
}

/** Gives, for each bad option, the message that it is refused with. */
export function tryOptions(engine, cases) {
  return cases.map(([name, options]) => {
    try {
      return { accepted: new engine[name](options).view() };
    } catch (error) {
      return { message: error instanceof Error && error.message };
    }
  });
}

/** Gives, for each bad move, the message that it is refused with, and the game before and after. */
export function tryMoves(engine, cases) {
  return cases.map(([name, earlier, move]) => {
    const game = new engine[name]({ seed: 2026 });
    for (const played of earlier) game.play(played);
    const before = [game.view(), game.record()];
    let message;
    try {
      game.play(move);
    } catch (error) {
      message = error instanceof Error && error.message;
    }
    return { message, before, after: [game.view(), game.record()] };
  });
}
