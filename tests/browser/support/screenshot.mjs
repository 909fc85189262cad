// Takes screenshots of a page opened from disk, and prints their paths.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { VIEWPORTS, launch, newProfile, playable } from "./chromium.mjs";
import { ROOT, SLUGS } from "./project.mjs";
import { address } from "./site.mjs";

const USAGE = `node tests/browser/support/screenshot.mjs <page>... [options]

  <page>    a slug, "hub", or a path in www, with any query: 'chute?seed=7', 2048/how-to-play.html
  --size    WxH or ${Object.keys(VIEWPORTS).join(", ")}, with commas between (phone,laptop)
  --theme   light, dark or both, with a comma between (light,dark)
  --do      steps to take first, with commas between: a key (ArrowLeft), or @ and a button's name (@Roll)
  --wait    milliseconds to wait before each picture (400)
  --scale   pixel ratio (1)
  --full    the whole page, not only what fits the screen
  --out     folder (target/screenshots)`;

const text = (fallback) => ({ type: "string", default: fallback });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: text("phone,laptop"),
    theme: text("light,dark"),
    do: text(""),
    wait: text("400"),
    scale: text("1"),
    full: { type: "boolean" },
    out: text(join(ROOT, "target", "screenshots")),
  },
});
if (positionals.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

async function shoot(browser, target, viewport, theme) {
  const [name, query] = target.split("?");
  const isGame = SLUGS.includes(name);
  const profile = await newProfile(browser, { viewport, theme, scale: Number(values.scale) });
  const page = await profile.newPage();
  await page.goto(await address(isGame ? `${name}/index.html` : name.replace(/^hub$/, "index.html"), { query }));
  if (isGame) await playable(page);
  for (const step of values.do.split(",").filter(Boolean)) {
    if (step.startsWith("@")) await page.getByRole("button", { name: step.slice(1) }).first().click();
    else await page.keyboard.press(step);
  }
  await page.waitForTimeout(Number(values.wait));
  const path = join(values.out, `${target.replace(/\W+/g, "-")}-${viewport}-${theme}.png`);
  await page.screenshot({ path, fullPage: values.full });
  console.log([path, ...profile.problems].join("\n  "));
  await profile.close();
}

const browser = await launch();
try {
  for (const target of positionals) {
    for (const viewport of values.size.split(",")) {
      for (const theme of values.theme.split(",")) await shoot(browser, target, viewport, theme);
    }
  }
} finally {
  await browser.close();
}
