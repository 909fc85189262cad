// Prints golden games that start from a position or have their chance given, played on the built engines:
//   node tests/golden/make-entered.mjs > tests/golden/<new name>.json
// A file that has been released is never made again.
import { CLASSES, engine, newGame } from "../browser/support/engine.mjs";

// A player gives the next move and its chance, from a game and a function that picks one of a list.
const seeded = (game, pick) => [pick(game.legalMoves()), null];

function given(game, pick) {
  const move = pick(game.legalMoves());
  return [move, pick(engine.outcomes(game.view(), move)).chance];
}

const mixed = (game, pick) => pick([seeded, given])(game, pick);

/** Enters only the last dice of most turns. */
function scorePad(game, pick) {
  if (game.view().dice.length > 0) return given(game, pick);
  return ["roll", { dice: Array.from({ length: 5 }, () => pick([1, 2, 3, 4, 5, 6, 6, 6])), skipped: pick([2, 2, 1]) }];
}

/** The coach guesses, and the player answers for a code that the game is never told. */
const thinkingOf = (secret) => (game) => {
  const { move } = engine.advise(game.view(), { nodes: 1000 }).moves[0];
  const [{ black, white }] = engine.Codebreak.fromView({ guesses: [], secret }).play(move);
  return [move, { black, white }];
};

const row = (code, black, white) => ({ code, black, white });
const SIX = Array.from({ length: 6 }, (_, at) => [2 ** (at * 5 + 1), 0, 0, 0, 0, at === 5 ? 4 : 0]);

// Slug, what the game shows, options, player; and the position, and the `most` moves.
const PLANS = [
  ["2048", "a position, and no move yet", { seed: 0 }, seeded, { view: { board: [[2, 2, 0], [0, 4, 0], [0, 0, 0]] }, most: 0 }],
  ["2048", "every tile given, to the end", { seed: 7, size: 3, goal: 32 }, given],
  ["2048", "the largest board, with a score", { seed: 999999999 }, mixed, { view: { board: SIX, score: 123456789012, moves: 99999 }, most: 40 }],
  ["2048", "a finished position", { seed: 7 }, seeded, { view: { board: [[2, 4, 2], [4, 2, 4], [2, 4, 2]], score: 12 } }],
  ["chute", "a position, played on by the seed", { seed: 7 }, seeded, { view: { well: [[16, 8], [], [4], [], []], hand: 4, next: 2, drops: 12, score: 64, longestChain: 3 }, most: 20 }],
  ["chute", "Rush, with every block given", { seed: 0, rows: 6, deal: "wide" }, given],
  ["chute", "the smallest well", { seed: 999999999 }, mixed, { view: { well: [[8], [2]], hand: 2, next: 2, options: { rows: 3 } } }],
  ["yahtzee", "real dice, with every roll", { seed: 7 }, given],
  ["yahtzee", "a score pad, without the earlier rolls", { seed: 0, rules: "official" }, scorePad],
  [
    "yahtzee",
    "a joker in mid-turn",
    { seed: 2026 },
    mixed,
    { view: { card: { sixes: 30, yahtzee: 50, ones: 0 }, dice: [6, 6, 6, 6, 6], rollsLeft: 1, held: [true, false, true, false, false], yahtzeeBonus: 100, options: { rules: "official" } }, most: 8 },
  ],
  ["codebreak", "no secret: every clue is given", { seed: 0, codes: 1 }, thinkingOf("6253")],
  ["codebreak", "the seed picks a code that fits", { seed: 7 }, seeded, { view: { guesses: [row("1122", 1, 0), row("1344", 0, 1)], cracked: 2, score: 11 } }],
  ["codebreak", "a code that was set", { seed: 7 }, seeded, { view: { guesses: [], secret: "412", options: { pegs: 3, colours: 4, tries: 6, codes: 1 } } }],
  ["codebreak", "the largest board, with some clues given", { seed: 999999999, pegs: 5, colours: 8, tries: 12 }, mixed],
];

function play([slug, note, options, player, { view, most = Infinity } = {}]) {
  const game = view ? engine[CLASSES[slug]].fromView(view, options) : newGame(slug, options);
  let state = 1;
  const pick = (list) => list[(state = (state * 48271) % 2147483647) % list.length];
  const [moves, chances] = [[], []];
  while (moves.length < most && !game.view().over) {
    const [move, chance] = player(game, pick);
    game.play(move, chance);
    moves.push(move);
    chances.push(chance);
  }
  return { game: slug, note, record: game.record(), options, view, moves, chances, end: game.view() };
}

console.log(`[\n${PLANS.map((plan) => JSON.stringify(play(plan))).join(",\n")}\n]`);
