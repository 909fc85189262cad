// Makes the committed pictures: the app's icons and the README's screenshot. Run it after a build.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch, newProfile, playable } from "./browser/support/chromium.mjs";
import { engine, newGame } from "./browser/support/engine.mjs";
import { player } from "./browser/support/players.mjs";
import { ROOT, WWW } from "./browser/support/project.mjs";
import { address } from "./browser/support/site.mjs";

/** The coach plays so many moves of each game, and the picture shows what is on the page then. */
const SCENES = [
  { slug: "2048", query: { seed: 7 }, moves: 450, theme: "light" },
  { slug: "chute", query: { seed: 7, rows: 6, deal: "wide" }, moves: 90, theme: "dark" },
  { slug: "yahtzee", query: { seed: 7 }, moves: 21, theme: "light", hint: true },
  { slug: "codebreak", query: { seed: 7 }, moves: 3, theme: "dark" },
];

const browser = await launch();

async function compose(html, viewport, path) {
  const page = await (await newProfile(browser, { viewport })).newPage();
  await page.setContent(html);
  await page.screenshot({ path, omitBackground: true });
}

async function shoot({ slug, query, moves, theme, hint }) {
  const profile = await newProfile(browser, { viewport: "390x720", theme, told: true, context: { reducedMotion: "reduce" } });
  const page = await profile.newPage();
  await page.goto(await address(`${slug}/index.html`, { query }));
  await playable(page);
  const [game, { keys }] = [newGame(slug, query), await player(slug)];
  for (let turn = 0; turn < moves; turn++) {
    const [{ move }] = engine.advise(game.view(), { nodes: 2000 }).moves;
    for (const key of keys(move, game.view())) await page.keyboard.press(key);
    game.play(move);
  }
  if (hint) {
    await page.keyboard.press("?");
    await page.locator("#advice").waitFor();
  }
  await page.waitForTimeout(200);
  return (await page.screenshot()).toString("base64");
}

// A launcher may cut an icon down to a circle of 80% of its width, which this margin survives.
const mark = readFileSync(join(WWW, "icon.svg"), "utf8");
for (const size of [192, 512]) {
  const html = `<body style="margin:0;padding:21vw;background:#16171b">${mark}`;
  await compose(html, `${size}x${size}`, join(WWW, "icons", `${size}.png`));
}

let phones = "";
for (const scene of SCENES) {
  phones += `<img src="data:image/png;base64,${await shoot(scene)}" style="border:1px solid #8888;border-radius:20px">`;
}
const row = `<body style="margin:0;display:flex;justify-content:space-between">${phones}`;
await compose(row, `${SCENES.length * 408 - 16}x722`, join(ROOT, "docs", "screenshot.png"));
await browser.close();
