// Plays games of every kind on a built site, and prints what its browser then holds:
//   node tests/samples/make-stores.mjs <a release's www folder> > tests/samples/stores-<next number>.json
// A file that has been released is never made again.
import { resolve } from "node:path";
import { launch, newProfile, playable, record } from "../browser/support/chromium.mjs";
import { engine, newGame } from "../browser/support/engine.mjs";
import { STILL, exportText } from "../browser/support/your-games.mjs";
import { play, press } from "../browser/support/players.mjs";
import { address } from "../browser/support/site.mjs";
import { inDatabase, localTexts, readRows } from "../browser/support/stores.mjs";
import { click } from "../browser/support/taps.mjs";

const site = { via: "http", root: resolve(process.argv[2]) };
const today = "2026-12-25T12:00:00Z";

const browser = await launch();
const profile = await newProfile(browser, { told: true, context: { ...STILL, timezoneId: "UTC" } });
await profile.clock.setSystemTime(new Date(today));
const page = await profile.newPage();

const button = (name) => page.getByRole("button", { name }).first();
const reviewed = () => page.locator("#level:not([aria-busy])").waitFor();

async function open(slug, where) {
  // The page that is left has a moment to write to the database.
  await page.waitForTimeout(1000);
  await page.goto("about:blank");
  await page.goto(await address(`${slug}/index.html`, { ...site, ...where }));
  await playable(page);
}

async function playAlone(slug, query, moves) {
  await open(slug, { query });
  await play(page, newGame(slug, query), { moves });
}

// Finished and reviewed games, whose mistakes become puzzles. One is today's daily.
for (const [slug, query] of [["yahtzee", { seed: 20261225 }], ["2048", { seed: 11, size: 3 }], ["chute", { seed: 11, rows: 4 }]]) {
  await playAlone(slug, query);
  await reviewed();
  await click(button(/^Review/));
  await page.getByText("The graph as a table").waitFor();
}

// Games under way: with a move undone, with dice held, and with half a guess.
await playAlone("2048", { seed: 7 }, 20);
await press(page, "z");
await playAlone("chute", { seed: 7 }, 5);
await playAlone("yahtzee", { seed: 7 }, 5);
await press(page, "2");
await playAlone("codebreak", { seed: 7 }, 2);
await press(page, "3", "5");

// A game from a position, with given chance.
const entered = engine.Codebreak.fromView({ guesses: [{ code: "1122", black: 1, white: 0 }] }, { seed: 8 });
entered.play("1344", { black: 0, white: 1 });
await open("codebreak", { hash: `replay=${entered.record()}` });
await page.getByRole("slider").press("End");
await click(button("Take over from here"));
await press(page, ..."3525", "Enter");

// A table in its second seat's turn, and a duel with the computer.
await open("yahtzee", { query: { players: 2, seed: 9 } });
await press(page, "Space", "ArrowDown", "Enter");
await page.waitForFunction(() => window.tinygames.table().turn === 1);
await page.waitForTimeout(1500);
await press(page, "Space");
await open("chute", { query: { rival: "easy", seed: 9 } });
await page.waitForFunction(() => window.tinygames.table());
await press(page, ..."1234512345");
await page.waitForFunction(() => window.tinygames.table().seats[1].score > 0);
await page.waitForTimeout(3000);

await press(page, "Escape");
await page.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
await press(page, "Escape");
await inDatabase(page, await record(page));

await page.waitForTimeout(1000);
await page.goto(await address("index.html", site));
const exported = JSON.parse(await exportText(page));
const [local, rows] = [await localTexts(page), await readRows(page)];

const resumed = [];
for (const { id, record } of exported.games) {
  const slug = record.match(/tg\d\.(\w+)\./)[1];
  await open(slug, { query: { resume: id } });
  const shown = await page.evaluate(() => ({ record: tinygames.record(), view: tinygames.view(), table: tinygames.table() }));
  resumed.push({ slug, id, shown });
}
await browser.close();
if (profile.problems.length > 0) throw new Error(profile.problems.join("\n"));
console.log(JSON.stringify({ today, local, rows, exported, resumed }, null, 1));
