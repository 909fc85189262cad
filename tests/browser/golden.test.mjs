// The frozen games, in the optimised wasm that ships: the engine package, and each page's own module.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLASSES, engine, newGame } from "./support/engine.mjs";
import { SLUGS, openGame, record, view } from "./support/pages.mjs";
import { player } from "./support/players.mjs";
import { ROOT } from "./support/project.mjs";

const folder = join(ROOT, "tests/golden");
const golden = readdirSync(folder)
  .filter((name) => name.endsWith(".json"))
  .flatMap((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));

/** The part of a view that a golden game speaks of: views and their options may gain fields. */
const like = (found, expected) =>
  expected?.constructor === Object
    ? Object.fromEntries(Object.keys(expected).map((key) => [key, like(found[key], expected[key])]))
    : found;

for (const slug of SLUGS) {
  const games = golden.filter(({ game }) => game === slug);

  test(`the ${slug} engine writes each golden record, and loads it`, () => {
    assert.notEqual(games.length, 0);
    for (const { record: text, options, view: position, moves, chances, end } of games) {
      const game = position ? engine[CLASSES[slug]].fromView(position, options) : newGame(slug, options);
      moves.forEach((move, place) => game.play(move, chances?.[place]));
      assert.deepEqual([game.record(), like(game.view(), end)], [text, end]);
      assert.deepEqual(engine[CLASSES[slug]].fromRecord(text).view(), game.view());
    }
  });

  test(`the ${slug} page plays its shortest finished golden game to the same record`, async (t) => {
    const seeded = games.filter(({ record }) => record.startsWith("tg1."));
    const finished = seeded.filter(({ end }) => end.over).sort((a, b) => a.moves.length - b.moves.length);
    const [{ record: text, options, moves, end }] = finished;
    const { keys } = await player(slug);
    const page = await openGame(t, slug, { query: options });
    for (const move of moves) {
      for (const key of keys(move, await view(page))) await page.keyboard.press(key);
    }
    assert.deepEqual([await record(page), like(await view(page), end)], [text, end]);
  });
}
