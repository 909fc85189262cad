// The pad, turns by link and rankings, from start to end, with a profile for each device.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { assertAccessible, openGame, playable, reload } from "./support/pages.mjs";
import { play, press } from "./support/players.mjs";
import { shareSheetAndClipboard } from "./support/stand-ins.mjs";
import { tap } from "./support/taps.mjs";
import { STILL } from "./support/watching.mjs";
import { paste, storedGames } from "./support/your-games.mjs";

const PHONE = { viewport: "phone", touch: true, via: "http", init: shareSheetAndClipboard, ...STILL };
const button = (page, name) => page.getByRole("button", { name }).first();
const scores = (page) => page.evaluate(() => window.tinygames.table().seats.map((seat) => seat.score));
const sent = (page) => page.evaluate(() => window.sharing.sent.at(-1));

async function seat(page, way, names) {
  await button(page, way).press("Enter");
  for (const [place, name] of names.entries()) {
    if (place > 1) await button(page, "Add a player").press("Enter");
    await page.getByLabel(`Name of player ${place + 1}`).fill(name);
  }
  await press(page, "Enter");
}

test("four people finish a pad, with a slip and a late joiner", async (t) => {
  const page = await openGame(t, "yahtzee", { query: "friends", ...PHONE });
  await seat(page, /^Score pad/, ["Margaret", "Marcus", "Li"]);
  for (const [cell, choice] of [["Margaret: Sixes", /^24$/], ["Marcus: Fives", /^15$/], ["Margaret: Sixes", /^30$/], ["Marcus: Fives", "Clear the box"]]) {
    await tap(button(page, `${cell},`));
    await tap(button(page.locator("#cell"), choice));
  }
  for (const name of ["Players", "Add a player"]) await tap(button(page, name));
  await page.getByLabel("Name of player 4").fill("Zoë");
  await tap(button(page, "Done"));
  await reload(page);
  assert.deepEqual(await scores(page), [30, 0, 0, 0]);
  await assertAccessible(page);

  // Each open box gets the least that it can hold, which is 5 in Chance.
  for (let open = 4 * 13 - 1; open > 0; open--) {
    await page.locator(".pad td button:empty").first().press("Enter");
    await page.locator("#cell .points button").first().press("Enter");
  }
  await page.getByRole("heading", { name: "Margaret wins" }).waitFor();
  assert.deepEqual(await scores(page), [35, 5, 5, 5]);
  await tap(button(page, "Rematch"));
  assert.deepEqual(await scores(page), [0, 0, 0, 0]);
});

test("two finish a game by link, and an old link takes nothing back", async (t) => {
  const pages = [await openGame(t, "yahtzee", { query: "friends", ...PHONE }), await openGame(t, "yahtzee", PHONE)];
  await seat(pages[0], /^Turn by turn/, ["Ann", "Bo"]);
  const follow = async (page, link) => {
    await page.goto("about:blank");
    await page.goto(link);
    await playable(page);
  };
  const links = [];
  for (let turn = 0; turn < 26; turn++) {
    const page = pages[turn % 2];
    if (turn > 0) await page.evaluate((link) => (location.hash = new URL(link).hash), links.at(-1));
    await page.locator("#prompt", { hasText: `Over to you, ${["Ann", "Bo"][turn % 2]}` }).waitFor();
    await press(page, "Space", "ArrowDown", "Enter");
    await button(page, turn < 25 ? /^Send to/ : "Share").press("Enter");
    links.push((await sent(page)).url);
  }
  await follow(pages[0], links.at(-1));
  await follow(pages[0], links[3]);
  await pages[0].locator("#verdict").waitFor();
  assert.deepEqual(await scores(pages[0]), await scores(pages[1]));
  assert.equal((await storedGames(pages[0])).length, 1);
});

test("five results, pasted as one chat, give each device the same ranking", async (t) => {
  const query = { seed: 7, codes: 1 };
  const [pages, chat] = [[], []];
  for (const [misses, name] of ["Ann", "Bo", "Cy", "Дина", "Eve"].entries()) {
    const [page, game] = [await openGame(t, "codebreak", { query, ...PHONE }), newGame("codebreak", query)];
    for (let guess = 0; guess < misses; guess++) {
      await press(page, ..."1111", "Enter");
      game.play("1111");
    }
    await play(page, game);
    await button(page, "Share").press("Enter");
    await page.getByLabel("Your name").fill(name);
    await button(page, "Send").press("Enter");
    const { text, url } = await sent(page);
    chat.push(`[31/12/2026, 18:0${misses}] ${name}: ${text}\n${url}`, `[31/12/2026, 18:0${misses}] Mum: Dinner at 7?`);
    await press(page, "Escape");
    pages.push(page);
  }
  const rankings = [];
  for (const page of pages) {
    await paste(page, chat.join("\n"));
    await page.locator(".ranked").waitFor();
    const rows = await page.locator(".ranked li").allTextContents();
    rankings.push(rows.map((row) => row.replace(/ \(you\)|Compare/g, "").trim()));
  }
  assert.equal(rankings[0].length, 5);
  assert.deepEqual(rankings, Array(5).fill(rankings[0]));
});
