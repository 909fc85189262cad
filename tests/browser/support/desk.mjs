// The desk and the stores behind it, for tests and benchmarks of keeping.
import { readFile } from "node:fs/promises";
import { newGame } from "./engine.mjs";
import { player } from "./players.mjs";

/** Options for a profile that waits for no animation. */
export const STILL = { reducedMotion: "reduce" };

export const desk = (page) => page.locator("#desk");
export const press = (page, name) => desk(page).getByRole("button", { name, exact: true }).first().click();

/** Opens the desk as a player does, from any page, and goes to one of its tabs. */
export async function openDesk(page, tab = "Games") {
  if (!(await desk(page).isVisible())) {
    if (await page.locator("#app").count()) await page.getByRole("button", { name: "Pause and menu" }).click();
    await page.getByRole("button", { name: "Your games", exact: true }).click();
  }
  await press(page, tab);
}

/** The text of an export. The desk is left open. */
export async function exportText(page) {
  await openDesk(page, "Data");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return readFile(await download.path(), "utf8");
}

/** The games of an export. The desk is closed again. */
export async function storedGames(page) {
  const { games } = JSON.parse(await exportText(page));
  await press(page, "Close");
  return games;
}

/** Imports a file, given as text, bytes or `{ path }`, and gives what the desk says of it. */
export async function importFile(page, file) {
  await openDesk(page, "Data");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles(file.path ?? { name: "games.json", mimeType: "application/json", buffer: Buffer.from(file) });
  return page.locator("#desk-message p", { hasText: /added|imported/i }).innerText({ timeout: 120_000 });
}

/** Each figure that the desk shows, by name. */
export const figures = (page) =>
  desk(page)
    .locator(".figures div")
    .evaluateAll((all) => Object.fromEntries(all.map(({ children }) => [...children].map((part) => part.textContent))));

/** Waits until the page has the game with this record on its stage. */
export const shows = (page, record) => page.waitForFunction((record) => window.tinygames?.record() === record, record);

export const localTexts = (page) => page.evaluate(() => ({ ...localStorage }));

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
