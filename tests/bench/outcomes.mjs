// The time that `outcomes` takes in Node, on the positions of games that the coach plays.
import { engine } from "../browser/support/engine.mjs";
import { times } from "./support/accounts.mjs";
import { coached, median, report, start, withError } from "./support/selfplay.mjs";

const TARGET = 150;
const ROUNDS = 9;
const CALLS = 2000;

/** The first positions of a game, each with the move made in it. */
function positions(slug, count) {
  const [game, player, asked] = [start({ slug }, 0), coached({ nodes: 100 }), []];
  while (asked.length < count && !game.view().over) {
    asked.push([game.view(), player(game)]);
    game.play(asked.at(-1)[1]);
  }
  return asked;
}

/** The microseconds of CPU for a call, as the median of the rounds' means. A round before them warms up. */
function microseconds(asked, calls) {
  const round = () => {
    const before = process.cpuUsage();
    for (let call = 0; call < calls; call++) engine.outcomes(...asked[call % asked.length]);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / calls;
  };
  return median(times(ROUNDS + 1, round).slice(1));
}

// One tile leaves the most room, and so has the most outcomes: thirty.
const emptiest = { game: "2048", board: times(4, (row) => times(4, (column) => (row + column === 0 ? 2 : 0))) };
for (const [name, asked] of [["in a game", positions("2048", 1000)], ["on the emptiest board", [[emptiest, "down"]]]]) {
  const time = microseconds(asked, CALLS);
  report(`2048, 4 x 4, microseconds ${name}`, withError(time), `under ${TARGET}`, time.value < TARGET);
}
for (const [slug, calls] of [["chute", 5 * CALLS], ["yahtzee", CALLS / 10], ["codebreak", CALLS / 10]]) {
  report(`${slug}, microseconds in a game`, withError(microseconds(positions(slug, 40), calls)));
}
