// Input far past each limit gets a refusal, in a process that has too little memory and time to do the work.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { launch, newProfile, playable, record } from "./support/chromium.mjs";
import { newGame } from "./support/engine.mjs";
import { headlessShellPath } from "./support/project.mjs";
import { address } from "./support/site.mjs";
import { STILL } from "./support/watching.mjs";
import { exportOf, exported, importFile, paste, playedGame, yourGames } from "./support/your-games.mjs";

/** No module may grow past 128 MB. */
const MEMORY_CAP = "--wasm-max-mem-pages=2048";
/** Each refusal takes well under a second, and the work that it spares took over ten. */
const TIME_CAP = 60_000;

/** Runs in a process of its own. */
async function refuseHugeArguments(url) {
  const { Chute, Twenty48, advise, outcomes, review } = await import(url);
  const [text, row] = ["tg1.chute.7.".padEnd(3e8, "A"), Array(1e4).fill(2)];
  const view = { game: "2048", board: Array(1e4).fill(row) };
  const calls = [
    ...[Chute.fromRecord, review, (seed) => new Chute({ seed }), (move) => new Chute().play(move)].map((call) => () => call(text)),
    ...[Twenty48.fromView, advise, (view) => outcomes(view, "up"), (chance) => new Twenty48().play("up", chance)].map((call) => () => call(view)),
    () => Twenty48.fromView({ board: [new Uint8Array(1e8)] }),
  ];
  for (const call of calls) await Promise.resolve().then(call).then(() => console.log("taken"), (error) => console.log(error.message));
  console.log(new Chute({ seed: 7 }).play("1")[0].type);
}

test("the engine refuses a text of 300 MB and a board of 10^8 cells, and goes on", () => {
  const url = new URL("../../dist/engine/index.js", import.meta.url).href;
  const flags = [MEMORY_CAP, "--max-old-space-size=512", "--eval", `(${refuseHugeArguments})(${JSON.stringify(url)})`];
  const lines = execFileSync(process.execPath, flags, { encoding: "utf8", timeout: TIME_CAP }).trim().split("\n");
  assert.deepEqual(lines.map((line) => line.match(/over the limit of (\d+ .B)/)?.[1] ?? line), [...Array(4).fill("10 MB"), ...Array(5).fill("100 KB"), "landed"]);
});

test("a page refuses a huge address, text and file, and then imports one that an editor saved as UTF-16", { timeout: TIME_CAP }, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "tinygames-"));
  const browser = await launch(headlessShellPath(), [`--js-flags=${MEMORY_CAP}`]);
  t.after(() => (rmSync(folder, { recursive: true }), browser.close()));
  const profile = await newProfile(browser, { told: true, ...STILL });
  const page = await profile.newPage();
  await page.goto(await address("chute/index.html", { query: "a=1&".repeat(32_000) }));
  await playable(page);
  await page.locator("#notice", { hasText: "over the limit of 100 parts" }).waitFor();

  await paste(page, newGame("chute").record().padEnd(11e6, "A"));
  await yourGames(page).getByText("over the limit of 10 MB").waitFor();

  const [path, start] = [join(folder, "huge.json"), '{"format":"tinygames","version":1,"games":['];
  writeFileSync(path, start);
  truncateSync(path, 3e8);
  for (const file of [{ path }, `${start}${"0,".repeat(1e7)}0]}`]) assert.match(await importFile(page, file), /over the limit of 200 MB/);

  const [before, text] = [await record(page), exportOf([exported(await playedGame("2048", { seed: 7 }, 5), 1)])];
  const file = Buffer.from(`\ufeff${text.replace("{", '{"settings":"v=1&theme=dark",')}`, "utf16le");
  assert.match(await importFile(page, file), /1 game/);
  await page.locator("html[data-theme=dark]").waitFor();
  assert.deepEqual([await record(page), profile.problems], [before, []]);
});
