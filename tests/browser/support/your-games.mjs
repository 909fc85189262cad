// The dialog of stored games, and games to fill it with, for tests and benchmarks of keeping.
import { readFile } from "node:fs/promises";
import { newGame } from "./engine.mjs";
import { player } from "./players.mjs";
import { click } from "./taps.mjs";

/** Options for a profile that waits for no animation. */
export const STILL = { reducedMotion: "reduce" };

export const yourGames = (page) => page.locator("#your-games");
export const press = (page, name) => click(yourGames(page).getByRole("button", { name, exact: true }).first());

/** Opens Your games as a player does, from any page, and goes to one of its tabs. */
export async function openYourGames(page, tab = "Games") {
  if (!(await yourGames(page).isVisible())) {
    if (await page.locator("#stage").count()) await click(page.getByRole("button", { name: "Menu" }));
    await click(page.getByRole("button", { name: "Your games", exact: true }));
  }
  await page.locator("#your-games:not([aria-busy])").waitFor();
  await press(page, tab);
}

/** The text of an export. The dialog is left open. */
export async function exportText(page) {
  await openYourGames(page, "Data");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return readFile(await download.path(), "utf8");
}

/** The games of an export. The dialog is closed again. */
export async function storedGames(page) {
  const { games } = JSON.parse(await exportText(page));
  await press(page, "Close");
  return games;
}

/** Their records, sorted. */
export const storedRecords = async (page) => (await storedGames(page)).map((game) => game.record).sort();

/** Imports a file, given as text, bytes or `{ path }`, and gives what the dialog says of it. */
export async function importFile(page, file) {
  await openYourGames(page, "Data");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles(file.path ?? { name: "games.json", mimeType: "application/json", buffer: Buffer.from(file) });
  return page.locator("#your-games-message p", { hasText: /added|imported/i }).innerText({ timeout: 120_000 });
}

/** Each figure that the dialog shows, by name. */
export const figures = (page) =>
  yourGames(page)
    .locator(".figures div")
    .evaluateAll((all) => Object.fromEntries(all.map(({ children }) => [...children].map((part) => part.textContent))));

/** Waits until the page has the game with this record on its stage. */
export const shows = (page, record) => page.waitForFunction((record) => window.tinygames?.record() === record, record);

/** Pastes text onto the page, outside any field. */
export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

/** An engine, played to its end or for so many moves. */
export async function playedGame(slug, options, moves = Infinity) {
  const [game, { choose }] = [newGame(slug, options), await player(slug)];
  for (let turn = 0; turn < moves && !game.view().over; turn++) game.play(choose(game, turn));
  return game;
}

/** An export's entry for an engine's game. `number` gives it its id and its place in time. */
export function exported(game, number, fields = {}) {
  const [record, started] = [game.record(), Date.UTC(2026, 0, 1) + number * 3_600_000];
  const place = Number(record.split(".")[4]);
  return { id: `sample-${number}`, record, place, draft: "", assisted: false, day: 20260101, started, updated: started, ...fields };
}

export const exportOf = (games) => JSON.stringify({ format: "tinygames", version: 1, games });
