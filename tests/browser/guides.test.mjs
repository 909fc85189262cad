// The worked example of each how-to-play page shows what the rules really do in the game that it links to.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { PUBLISHED, openPage } from "./support/pages.mjs";

const cells = (row) => row.map((value) => String(value || ""));

/** Each plays its example, and gives the boards to be shown and phrases that the text must hold. */
const EXAMPLES = {
  2048(game) {
    const boards = [game.view().board];
    for (const move of ["left", "down", "left"]) {
      game.play(move);
      boards.push(game.view().board);
    }
    return { boards: boards.map((board) => board.map(cells)), phrases: [`score is ${game.view().score}`] };
  },

  chute(game) {
    game.play("2");
    game.play("1");
    const { well, hand } = game.view();
    const floor = () => [2, 1, 0].map((row) => cells(well.map((column) => column[row])));
    const boards = [floor()];
    boards[0][0][1] = String(hand);
    for (const { type, at, from, into, value } of game.play("2")) {
      if (type === "landed") well[at.column][at.row] = value;
      else if (type === "joined") [well[from.column][from.row], well[into.column][into.row]] = [0, value];
      else continue;
      boards.push(floor());
    }
    return { boards, phrases: [`scored ${game.view().score}`] };
  },

  yahtzee(game) {
    const boards = ["roll", "roll:10001", "roll:11001"].map((move) => [cells(game.play(move)[0].dice)]);
    const { threes, sixes, threeKind, fullHouse } = game.view().previews;
    return {
      boards,
      phrases: [`${threes} in Threes`, `${sixes} in Sixes`, `${threeKind} in Three of`, `${fullHouse} as a full house`],
    };
  },

  codebreak(game) {
    const colours = ["Red", "Yellow", "Green", "Blue", "Purple", "Orange"];
    const clues = ["1122", "1344", "3154", "3164"].map((move) => game.play(move)[0]);
    const row = ({ code, black, white }) => [
      ...[...code].map((digit) => colours[digit - 1]),
      ...Array(black).fill("filled"),
      ...Array(white).fill("hollow"),
    ];
    const counts = clues.slice(0, -1).map((clue) => `leaves ${clue.possible}`);
    return { boards: clues.map((clue) => [row(clue)]), phrases: [...counts, `scores ${game.view().score}`] };
  },
};

for (const { slug, title } of PUBLISHED.filter((game) => game.slug in EXAMPLES)) {
  test(`the worked example of ${title} is true to the rules`, async (t) => {
    const page = await openPage(t, `${slug}/how-to-play.html`);
    const link = await page.getByRole("link", { name: "play yourself" }).getAttribute("href");
    const options = Object.fromEntries(new URL(link, page.url()).searchParams);
    const { boards, phrases } = EXAMPLES[slug](newGame(slug, options));

    const read = (board) => [...board.children].map((row) => [...row.children].map((piece) => piece.dataset.piece));
    const shown = await page.locator("p:has(a[href*=seed]) + .boards .board").all();
    assert.deepEqual(await Promise.all(shown.map((board) => board.evaluate(read))), boards);
    const text = await page.locator("main").innerText();
    assert.deepEqual(phrases.filter((phrase) => !text.includes(phrase)), []);
  });
}
