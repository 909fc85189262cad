// Prints a set of golden games, played on the built engines:
//   node tests/golden/make.mjs [slug...] > tests/golden/<new name>.json
// It is for a new game or record format. A file that has been released is never made again.
import { CLASSES, newGame } from "../browser/support/engine.mjs";

// A player gives the next move, from a game and a function that gives a number below n.
const atRandom = (game, below) => game.legalMoves()[below(game.legalMoves().length)];

const intoCorner = (game) => ["down", "left", "right", "up"].find((move) => game.legalMoves().includes(move));

function greedy(game) {
  const worth = (move) => {
    game.play(move);
    const { score, over, well } = game.view();
    game.undo();
    return over ? -Infinity : score * 100 - well[move - 1].length;
  };
  return game.legalMoves().reduce((best, move) => (worth(move) > worth(best) ? move : best));
}

/** Keeps the commonest face, and takes the box that pays most, with a liking for the upper ones. */
function collector(game) {
  const { dice, rollsLeft, previews } = game.view();
  if (dice.length === 0) return "roll";
  const count = (face) => dice.filter((die) => die === face).length;
  const face = dice.toSorted((a, b) => count(b) - count(a) || b - a)[0];
  if (rollsLeft > 0 && count(face) < 5) return `roll:${dice.map((die) => Number(die === face)).join("")}`;
  const offers = Object.entries(previews).map(([box, pay], i) => ({ box, pay, liking: i < 6 && pay > 3 * i ? 20 : 0 }));
  return `score:${offers.filter(({ pay }) => pay !== null).sort((a, b) => b.pay + b.liking - a.pay - a.liking)[0].box}`;
}

/** Guesses a code that fits every clue. */
function consistent(game, below) {
  const count = (code, colour) => code.split(colour).length - 1;
  const fits = (secret, { code, black, white }) =>
    [...code].filter((peg, i) => peg === secret[i]).length === black &&
    [..."12345678"].reduce((sum, c) => sum + Math.min(count(code, c), count(secret, c)), 0) === black + white;
  const { guesses } = game.view();
  const codes = game.legalMoves().filter((secret) => guesses.every((guess) => fits(secret, guess)));
  return codes[below(codes.length)];
}

// Slug, what the game shows, options, player; and `most` moves, or a last view that is `wanted` of some seed.
const PLANS = [
  ["2048", "no move yet", { seed: 0 }, atRandom, { most: 0 }],
  ["2048", "played on past the goal", { size: 3, goal: 32 }, atRandom, { wanted: (view) => view.won }],
  ["2048", "the defaults, to the end", { seed: 20261225 }, intoCorner],
  ["2048", "the largest board and seed", { seed: 999999999, size: 6, goal: 65536 }, atRandom, { most: 101 }],
  ["chute", "the smallest well", { seed: 0, columns: 2, rows: 3 }, greedy],
  ["chute", "Rush", { seed: 20261225, rows: 6, deal: "wide" }, greedy],
  ["chute", "the defaults, unfinished", { seed: 2026 }, greedy, { most: 150 }],
  ["chute", "the largest well and seed", { seed: 999999999, columns: 8, rows: 12, deal: "wide" }, atRandom],
  ["yahtzee", "any holds and boxes", { seed: 999999999 }, atRandom],
  ["yahtzee", "the upper bonus", {}, collector, { wanted: (view) => view.upperBonus > 0 }],
  [
    "yahtzee",
    "two jokers and a large straight",
    { rules: "official" },
    collector,
    { wanted: (view) => view.yahtzeeBonus >= 200 && view.card.largeStraight === 40 },
  ],
  ["yahtzee", "left in mid-turn", { seed: 0, rules: "official" }, collector, { most: 10 }],
  ["codebreak", "three codes cracked", { seed: 20261225, codes: 3 }, consistent],
  ["codebreak", "a code outlasts the tries", { seed: 0, tries: 6 }, atRandom],
  ["codebreak", "the smallest board, unfinished", { seed: 2026, pegs: 3, colours: 4 }, consistent, { most: 20 }],
  ["codebreak", "the largest board and seed", { seed: 999999999, pegs: 5, colours: 8, tries: 12, codes: 99 }, consistent, { most: 2 }],
];

function play([slug, note, given, player, { most = Infinity, wanted = () => true } = {}]) {
  for (let seed = 1; ; seed++) {
    const options = { seed, ...given };
    const game = newGame(slug, options);
    let state = 1;
    const below = (n) => (state = (state * 48271) % 2147483647) % n;
    const moves = [];
    while (moves.length < most && !game.view().over) {
      moves.push(player(game, below));
      game.play(moves.at(-1));
    }
    if (wanted(game.view())) return { game: slug, note, record: game.record(), options, moves, end: game.view() };
  }
}

/** For a game with no plans of its own. */
const plainPlans = (slug) => [
  [slug, "the defaults, to the end", { seed: 2026 }, atRandom],
  [slug, "the largest seed, to the end", { seed: 999999999 }, atRandom],
  [slug, "one move", { seed: 0 }, atRandom, { most: 1 }],
];

const slugs = process.argv.length > 2 ? process.argv.slice(2) : [...new Set([...PLANS.map(([slug]) => slug), ...Object.keys(CLASSES)])];
const plans = slugs.flatMap((slug) => {
  const own = PLANS.filter(([game]) => game === slug);
  return own.length > 0 ? own : plainPlans(slug);
});
console.log(`[\n${plans.map((plan) => JSON.stringify(play(plan))).join(",\n")}\n]`);
