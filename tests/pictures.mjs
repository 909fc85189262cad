// Makes the committed pictures: the app's icons, the previews of links and the README's screenshot. Run it after a build.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch, newProfile, playable } from "./browser/support/chromium.mjs";
import { engine, newGame } from "./browser/support/engine.mjs";
import { player } from "./browser/support/players.mjs";
import { PUBLISHED, ROOT, WWW } from "./browser/support/project.mjs";
import { address } from "./browser/support/site.mjs";

/**
 * So many moves of each game are played in one profile, at a level of the computer. The picture has the hub, and then each that is
 * `shown`, after its `key` or its `button`.
 */
const SCENES = [
  { slug: "2048", query: { seed: 7 }, level: "medium", moves: Infinity, theme: "light", shown: 2, button: "Review", ready: "#report summary" },
  { slug: "codebreak", query: { seed: 7 }, moves: 3 },
  { slug: "2048", query: { seed: 8 }, moves: 450 },
  { slug: "chute", query: { seed: 7, rows: 6, deal: "wide" }, moves: 90, theme: "dark", shown: 3, button: "Learn", ready: "#learn" },
  { slug: "yahtzee", query: { seed: 7 }, moves: 21, theme: "dark", shown: 1, key: "?", ready: "#advice" },
];

const browser = await launch();

async function compose(html, viewport, path) {
  const page = await (await newProfile(browser, { viewport })).newPage();
  await page.setContent(html);
  await page.screenshot({ path, omitBackground: true });
}

const phone = await (await newProfile(browser, { viewport: "390x720", told: true, context: { reducedMotion: "reduce" } })).newPage();

async function shoot(colorScheme, ready) {
  await phone.emulateMedia({ colorScheme });
  await phone.locator(ready).waitFor();
  await phone.waitForTimeout(400);
  return `<img src="data:image/png;base64,${(await phone.screenshot()).toString("base64")}" style="border:1px solid #8888;border-radius:20px">`;
}

async function playOut({ slug, query, moves, level = "hard" }) {
  await phone.goto(await address(`${slug}/index.html`, { query }));
  await playable(phone);
  const [game, { keys }] = [newGame(slug, query), await player(slug)];
  for (let turn = 0; turn < moves && !game.view().over; turn++) {
    const move = engine.opponent(game.view(), level);
    for (const key of keys(move, game.view())) await phone.keyboard.press(key);
    game.play(move);
  }
}

// A launcher may cut an icon down to a circle of 80% of its width, which this margin survives.
const mark = readFileSync(join(WWW, "icon.svg"), "utf8");
for (const size of [192, 512]) {
  const html = `<body style="margin:0;padding:21vw;background:#16171b">${mark}`;
  await compose(html, `${size}x${size}`, join(WWW, "icons", `${size}.png`));
}

// A preview is a card of the hub, or for the site as a whole all of them, drawn large.
for (const game of [null, ...PUBLISHED]) {
  const page = await (await newProfile(browser, { viewport: "1200x630", context: { bypassCSP: true } })).newPage();
  await page.goto(await address("index.html"));
  await page.evaluate((game) => {
    const arts = [...document.querySelectorAll(game ? `[data-game="${game.slug}"] .art` : ".art")];
    const [title, words] = game ? [game.title, game.summary] : ["TinyGames", "Small games, with a coach that makes you better."];
    for (const art of arts) Object.assign(art, { style: "border-radius:40px;padding:5%" }).dataset.game = art.parentElement.dataset.game;
    document.body.dataset.game = game?.slug ?? "";
    document.body.className = "";
    document.body.innerHTML = `<main style="display:grid;grid-template-columns:500px 1fr;gap:56px;align-items:center;height:630px;padding:0 64px;background:var(--bg)">
      <div style="display:grid;grid-template-columns:repeat(${game ? 1 : 2},1fr);gap:16px"></div>
      <div><h1 style="margin:0;color:var(--accent);font-size:84px;letter-spacing:-.03em"></h1><p style="margin:0;font-size:36px;line-height:1.3"></p></div></main>`;
    document.querySelector("main div").append(...arts);
    document.querySelector("h1").textContent = title;
    document.querySelector("p").textContent = words;
  }, game);
  await page.screenshot({ path: join(WWW, game?.slug ?? "", "preview.png") });
}

const pictures = [];
for (const scene of SCENES) {
  await playOut(scene);
  if (scene.key) await phone.keyboard.press(scene.key);
  if (scene.button) await phone.getByRole("button", { name: scene.button }).press("Enter");
  if (scene.shown) pictures[scene.shown] = await shoot(scene.theme, scene.ready);
}
await phone.goto(await address("index.html"));
pictures[0] = await shoot("light", ".hub[data-layout]");
const row = `<body style="margin:0;display:flex;justify-content:space-between">${pictures.join("")}`;
await compose(row, `${pictures.length * 408 - 16}x722`, join(ROOT, "docs", "screenshot.png"));
await browser.close();
