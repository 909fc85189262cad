// The Codebreak coach in the wasm that ships: the total, the slowest hints, review, and the larger boards.
//   --quick  a tenth of the positions and games
import { engine, newGame } from "../browser/support/engine.mjs";
import { careless, reportAccounts, timed, times } from "./support/accounts.mjs";
import { cold } from "./support/cold.mjs";
import { mean, playOn, report, selfPlay, start, withError } from "./support/selfplay.mjs";

const share = process.argv.includes("--quick") ? 0.1 : 1;
const setup = (options) => ({ slug: "codebreak", options });
const codesOf = (colours) => times(colours ** 4, (number) => [...number.toString(colours).padStart(4, "0")].map((digit) => Number(digit) + 1).join(""));
/** The solved boards of four pegs that are timed, with the fewest guesses that all their codes can take. */
const SOLVED = [
  { colours: 6, least: 5625, slowest: 300 },
  { colours: 7, least: 11_228, slowest: 1000 },
];
const OPENINGS = ["1111", "1112", "1122", "1123", "1234"];
/** Positions after two guesses are timed if they have this share of all codes. Fewer are far quicker. */
const MANY = 1 / 16;

function row(secret, code) {
  const unmatched = [...secret];
  const shared = [...code].filter((peg) => unmatched.includes(peg) && unmatched.splice(unmatched.indexOf(peg), 1));
  const black = [...code].filter((peg, place) => peg === secret[place]).length;
  return { code, black, white: shared.length - black };
}

/** The positions that a guess can lead to without cracking the code. */
function after({ colours, guesses, codes }, code) {
  const positions = new Map();
  for (const secret of codes.filter((secret) => secret !== code)) {
    const made = row(secret, code);
    const clue = 5 * made.black + made.white;
    if (!positions.has(clue)) positions.set(clue, { colours, guesses: [...guesses, made], codes: [] });
    positions.get(clue).codes.push(secret);
  }
  return [...positions.values()];
}

const BLANK = newGame("codebreak", { seed: 0 }).view();

/** Where the rules allow no fewer tries, repeating the last guess uses them up. */
function viewOf({ colours, guesses, codes }, left) {
  const tries = Math.max(6, guesses.length + left);
  const rows = times(tries - left, (place) => guesses[place] ?? guesses.at(-1));
  return { ...BLANK, options: { ...BLANK.options, colours, tries }, guesses: rows, possible: codes.length };
}

function total(position) {
  const { move } = engine.advise(viewOf(position, 10 - position.guesses.length)).moves[0];
  return after(position, move).reduce((sum, next) => sum + total(next), position.codes.length);
}

/** The same for positions that differ only in the order of places and colours. */
function kind({ colours, codes }) {
  const count = (colour, place) => codes.filter((code) => code[place] === String(colour + 1)).length;
  return String(times(colours, (colour) => times(4, (place) => count(colour, place)).sort()).sort());
}

function reportHints(name, positions, lefts, limit) {
  const views = positions.flatMap((position) => lefts.map((left) => viewOf(position, left)));
  const otherBoard = newGame("codebreak", { pegs: 3, colours: 4 }).view();
  const hints = views.map((view) => {
    // A change of board makes the coach drop its tables and all that it remembers.
    engine.advise(otherBoard);
    return { view, ms: timed(() => engine.advise(view)).ms };
  });
  report(`${name}, ms for a hint with no tables, over ${hints.length}`, withError(mean(hints.map(({ ms }) => ms)), 1));
  const slowest = hints.sort((a, b) => b.ms - a.ms).slice(0, 5);
  const colds = slowest.map(({ view }) => ({ view, ms: mean(times(3, () => cold("advise", view).ms)) }));
  const [{ view, ms }] = colds.sort((a, b) => b.ms.value - a.ms.value);
  const rows = view.guesses.map(({ code, black, white }) => `${code} ${black}-${white}, `).join("");
  const where = `${rows}${view.options.tries - view.guesses.length} tries left`;
  report(`${name}, ms for the slowest from a cold start (${where})`, withError(ms), `under ${limit}`, ms.value < limit);
}

const sample = (positions) => positions.filter((_, place) => place % (1 / share) === 0);
for (const { colours, least, slowest } of SOLVED) {
  const opening = { colours, guesses: [], codes: codesOf(colours) };
  const guesses = total(opening);
  report(`guesses for all ${opening.codes.length} codes`, guesses, String(least), guesses === least);
  const { megabytes } = cold("advise", viewOf(opening, 10));
  report(`${colours} colours, MB of wasm memory`, megabytes.toFixed(1), "under 64", megabytes < 64);

  const firsts = OPENINGS.flatMap((code) => after(opening, code));
  const isLarge = ({ codes }) => codes.length >= MANY * opening.codes.length;
  const seconds = firsts.filter(isLarge).flatMap((first) => opening.codes.flatMap((code) => after(first, code).filter(isLarge)));
  const kinds = [...new Map(seconds.map((second) => [kind(second), second])).values()];
  reportHints(`${colours} colours, opening`, [opening], [6, 10], slowest);
  reportHints(`${colours} colours, after one guess`, sample(firsts), [9, 5, 4, 3, 2], slowest);
  reportHints(`${colours} colours, after two guesses`, sample(kinds), [8, 4, 3], slowest);
}

// With 12 tries a code scores 13 less its guesses, and a lost one counts as 13.
const gap = ({ baseline, luck, mistakes }, { score }) => baseline + mistakes - luck - (13 - score);
reportAccounts("one code", setup({ tries: 12, codes: 1 }), 2000 * share, gap);

const player = careless(70);
function record(index, codes) {
  const game = start(setup({ tries: 12, codes }), index);
  playOn(game, codes === 1 ? player : careless(20));
  return game.record();
}
const reviews = times(40 * share, (index) => cold("review", record(index, 1)).ms);
const longest = Math.max(...reviews);
report("ms to review a code from a cold start", `${withError(mean(reviews))}, at most ${longest.toFixed(0)}`, "under 2000", longest < 2000);
for (const codes of [40, 80]) {
  report(`ms to review ${codes} codes from a cold start`, withError(mean(times(3, (index) => cold("review", record(index, codes)).ms))));
}

for (const [pegs, colours] of [[4, 8], [5, 6], [5, 8]]) {
  const board = setup({ pegs, colours, tries: 12, codes: 1 });
  const { views, ms } = selfPlay(board, 500 * share, { ms: 20 });
  const taken = mean(views.map((view) => view.guesses.length));
  report(`${pegs} pegs and ${colours} colours, guesses a code`, `${withError(taken, 2)} at ${withError(ms, 1)} ms a hint`);
  const game = start(board, 0);
  playOn(game, player);
  const review = cold("review", game.record());
  report(`${pegs} pegs and ${colours} colours, ms to review a code`, review.ms.toFixed(0), "under 2000", review.ms < 2000);
}
