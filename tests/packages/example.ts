// A user's program, compiled strictly against the installed tarball. It prints what the test then checks.
import { Chute, Codebreak, Twenty48, Yahtzee, advise, outcomes, review, type View } from "tinygames-engine";

function describe(view: View): string {
  switch (view.game) {
    case "2048":
      return `largest tile ${Math.max(...view.board.flat())}`;
    case "chute":
      return `${view.well.length} columns`;
    case "yahtzee":
      return `chance ${view.card.chance ?? "open"}`;
    case "codebreak":
      return `secret ${view.secret ?? "hidden"}`;
    default:
      return "another game";
  }
}

const chute = new Chute({ seed: 7, rows: 6, deal: "wide" });
let paid = 0;
for (let turn = 0; !chute.view().over; turn++) {
  for (const event of chute.play(chute.legalMoves()[turn % 5] ?? "1")) {
    if (event.type === "joined") paid += event.value;
  }
}
const loaded: Chute = Chute.fromRecord(chute.record());
const others = [new Twenty48({ seed: 2026 }), new Yahtzee(), new Codebreak({ pegs: 3 })];
const views = [loaded, ...others].map((game) => describe(game.view()));
console.log(JSON.stringify({ paid, score: loaded.view().score, over: loaded.view().over, views }));

/** Never called. A review's lessons are always there, and a decision's reason only if it was poor. */
export function reasons(record: string): string[] {
  const { lessons, decisions } = review(record);
  return decisions.filter(({ index }) => lessons.includes(index)).map(({ theme, why }) => `${theme ?? ""}: ${why ?? ""}`);
}

/** Never called. It must compile. */
export function positions(view: View): unknown[] {
  const board = [[2, 2, 0], [0, 4, 0], [0, 0, 0]];
  const game = Twenty48.fromView({ board }, { seed: 7 }).clone();
  const [first] = outcomes({ game: "2048", board }, "left");
  return [
    game.play("left", first?.chance),
    outcomes(game.view(), "up").map((outcome) => outcome.view.board),
    outcomes(view, "1").map((outcome) => describe(outcome.view)),
    advise({ game: "yahtzee", card: { chance: 22 }, dice: [1, 3, 4, 5, 5], rollsLeft: 2 }),
    Chute.fromView(chute.view()).play("1", { next: 4 }),
    new Yahtzee().play("roll", { dice: [6, 6, 6, 6, 6], skipped: 2 }),
    Codebreak.fromView({ guesses: [], options: { colours: 8 } }).play("1122", { black: 1, white: 0 }),
  ];
}

/** Never called. Each line must fail to compile, which it would not if a type were `any`. */
export function mistakes(): unknown[] {
  return [
    // @ts-expect-error There is no such deal.
    new Chute({ deal: "narrow" }),
    // @ts-expect-error That is another game's option.
    new Twenty48({ rows: 6 }),
    // @ts-expect-error A move is a string.
    chute.play(3),
    // @ts-expect-error That is another game's chance.
    chute.play("1", { black: 1, white: 0 }),
    // @ts-expect-error A well needs its two blocks.
    Chute.fromView({ well: [[], []] }),
    // @ts-expect-error A function must be told the game.
    outcomes({ guesses: [] }, "1122"),
    // @ts-expect-error An outcome's view is of its own game.
    outcomes(chute.view(), "1").map((outcome) => outcome.view.board),
    // @ts-expect-error A view never holds the seed.
    chute.view().seed,
    // @ts-expect-error Not every event has a value.
    chute.play("1").map((event) => event.value),
  ];
}
