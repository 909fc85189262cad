// A user's program, compiled strictly against the installed tarball. It prints what the test then checks.
import { Chute, Codebreak, review, Twenty48, Yahtzee, type View } from "tinygames-engine";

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

/** Never called. Each line must fail to compile, which it would not if a type were `any`. */
export function mistakes(): unknown[] {
  return [
    // @ts-expect-error There is no such deal.
    new Chute({ deal: "narrow" }),
    // @ts-expect-error That is another game's option.
    new Twenty48({ rows: 6 }),
    // @ts-expect-error A move is a string.
    chute.play(3),
    // @ts-expect-error A view never holds the seed.
    chute.view().seed,
    // @ts-expect-error Not every event has a value.
    chute.play("1").map((event) => event.value),
  ];
}
