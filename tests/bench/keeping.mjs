// What keeping costs: loading long games, a move and an undo late in one, starting among many games, and refusals.
//   --runs N   times that each is measured (11)
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launch, newProfile, playable } from "../browser/support/chromium.mjs";
import { yourGames, exportOf, exported, importFile, openYourGames, paste, playedGame, press, shows } from "../browser/support/your-games.mjs";
import { newGame } from "../browser/support/engine.mjs";
import { address } from "../browser/support/site.mjs";
import { dice, median, report } from "./support/selfplay.mjs";

const { values } = parseArgs({ strict: false, options: { runs: { type: "string", default: "11" } } });
const RUNS = Number(values.runs);
const PAGE = await address("2048/index.html");
const SIDES = ["left", "down", "right", "up"];

/** Goes round the sides of the largest board. At a dead end it goes back, ever further, and round another way. */
function longGame(moves) {
  const [game, below] = [newGame("2048", { seed: 1, size: 6 }), dice(1)];
  const room = 100;
  for (let [made, turn, furthest, retreat] = [0, 0, 0, 0]; made < moves + room; turn++) {
    const legal = game.legalMoves();
    if (legal.length === 0) {
      [retreat, furthest] = [made > furthest + 500 ? 50 : retreat + 50, Math.max(made, furthest)];
      for (let step = 0; step < retreat && game.undo(); step++) made--;
      turn += below(4);
    } else if (legal.includes(SIDES[turn % 4])) {
      game.play(SIDES[turn % 4]);
      made++;
    }
  }
  for (let step = 0; step < room; step++) game.undo();
  return game;
}

/** Runs before the page. Notes when its module is started, and when it is playable. */
function timeStart() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const instance = await instantiate(...values);
    window.startedAt ??= performance.now();
    return instance;
  };
  let api;
  const set = (value) => ([api, window.playableAt] = [value, performance.now()]);
  Object.defineProperty(window, "tinygames", { set, get: () => api });
}

/** A page in a profile of its own that has these games, with the last of them on the board. */
async function pageWith(browser, games) {
  const page = await (await newProfile(browser, { init: timeStart, told: true })).newPage();
  await page.goto(PAGE);
  await playable(page);
  assert.match(await importFile(page, exportOf(games)), /^Added/);
  await openYourGames(page);
  await press(page, "Resume");
  await shows(page, games.at(-1).record);
  return page;
}

/** The median of `measure` on each page. The pages take turns, so that the machine's moods fall on all alike. */
async function compare(pages, measure) {
  const times = pages.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [place, page] of pages.entries()) times[place].push(await measure(page));
  }
  return times.map((all) => median(all).value);
}

function reportRatio(name, [small, large], most, decimals = 1) {
  const figure = `${small.toFixed(decimals)} ms and ${large.toFixed(decimals)} ms, ratio ${(large / small).toFixed(2)}`;
  report(name, figure, `at most ${most}`, large / small <= most);
}

/** Milliseconds until a reloaded page is playable, from the time that `since` names, or else from the very start. */
const reloaded = (since) => async (page) => {
  await page.reload();
  await playable(page);
  return page.evaluate((since) => window.playableAt - (since ? window[since] : 0), since);
};

/** Runs in the page: milliseconds for a move and for an undo, each with its save, over 32 moves there and back. */
function moveAndUndo() {
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
  const count = () => window.tinygames.view().moves;
  const [first, keys] = [count(), []];
  for (let turn = 0; count() < first + 32; turn++) {
    const [key, before] = [["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][turn % 4], count()];
    press(key);
    if (count() > before) keys.push(key);
  }
  keys.forEach(() => press("z"));
  const spent = { move: 0, undo: 0 };
  for (let round = 0; round < 10; round++) {
    for (const kind of ["move", "undo"]) {
      const began = performance.now();
      keys.forEach((key) => press(kind === "move" ? key : "z"));
      spent[kind] += (performance.now() - began) / 320;
      if (count() !== first + (kind === "move" ? 32 : 0)) throw new Error("the game went astray");
    }
  }
  return spent;
}

async function reportRefusal(name, refuse) {
  const began = performance.now();
  await refuse();
  const time = performance.now() - began;
  report(name, `${time.toFixed(0)} ms`, "within 1,000", time <= 1000);
}

const [browser, folder] = [await launch(), mkdtempSync(join(tmpdir(), "tinygames-"))];
const withGame = (game) => pageWith(browser, [exported(game, 0)]);
try {
  const long = [10_000, 100_000].map(longGame);
  const loading = [await withGame(long[0]), await withGame(long[1])];
  reportRatio("Resuming 10,000 and 100,000 moves, from the module's start", await compare(loading, reloaded("startedAt")), 12);
  const records = long.map((game) => game.record());
  const replay = (record) => {
    const began = performance.now();
    newGame("2048").constructor.fromRecord(record).free();
    return performance.now() - began;
  };
  reportRatio("Loading records of 10,000 and 100,000 moves in the engine", await compare(records, replay), 12);

  const playing = [await withGame(longGame(100)), await withGame(longGame(50_000))];
  for (const [kind, name] of [["move", "A move"], ["undo", "An undo"]]) {
    const times = await compare(playing, async (page) => (await page.evaluate(moveAndUndo))[kind]);
    reportRatio(`${name} with its save, at move 100 and 50,000`, times, 2, 3);
  }

  const finished = await Promise.all(Array.from({ length: 50 }, (_, seed) => playedGame("2048", { seed })));
  const many = Array.from({ length: 10_000 }, (_, number) => exported(finished[number % 50], number));
  const current = exported(await playedGame("2048", { seed: 7 }, 20), many.length);
  const starting = [await pageWith(browser, [current]), await pageWith(browser, [...many, current])];
  reportRatio("Starting with no other game stored and with 10,000", await compare(starting, reloaded()), 1.2);
  const opened = async (page) => {
    await page.getByRole("button", { name: "Menu" }).click();
    const button = page.getByRole("button", { name: "Your games" });
    await button.focus();
    const began = performance.now();
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => document.querySelector("#your-games[open] li"), null, { polling: 5 });
    const time = performance.now() - began;
    await page.keyboard.press("Escape");
    return time;
  };
  report("Opening Your games on 10,000 games", `${(await compare([starting[1]], opened))[0].toFixed(0)} ms`);

  const [page, huge] = [starting[0], join(folder, "huge.json")];
  writeFileSync(huge, "");
  truncateSync(huge, 200_000_001);
  await openYourGames(page, "Data");
  await reportRefusal("Refusing a file over 200 MB", async () => {
    await page.locator("#your-games-file").setInputFiles(huge);
    await yourGames(page).getByText("limit of 200 MB").waitFor();
  });
  await reportRefusal("Refusing a pasted record of 1,000,001 moves", async () => {
    await paste(page, `tg1.2048.7.6-2048.1000001.${"A".repeat(333_334)}.0000000`);
    await yourGames(page).getByText("limit of 1,000,000").waitFor();
  });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
