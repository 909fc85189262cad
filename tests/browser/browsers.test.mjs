// Chromium, Firefox and WebKit, from disk and over http. What is tried in each game is in support/visit.mjs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DOUBLE, askWorker } from "./support/double.mjs";
import { SLUGS } from "./support/project.mjs";
import { WAYS, address, copyOfSite } from "./support/site.mjs";
import { QUERY, visit } from "./support/visit.mjs";
import { ENGINES, Session } from "./support/webdriver.mjs";

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, { skip: engine.skip }, async (t) => {
    const root = copyOfSite(DOUBLE);
    const page = await Session.start(engine);
    t.after(() => page.close());

    for (const via of WAYS) {
      // How a page is reached makes no difference to its game, so one game stands for all over http.
      for (const slug of via === "disk" ? SLUGS : SLUGS.slice(0, 1)) {
        await t.test(`${via}: ${slug} plays`, async () => {
          await page.goto(await address(`${slug}/index.html`, { via, root, query: QUERY }));
          await visit(page, slug);
          assert.deepEqual(await page.problems(), []);
        });
      }

      await t.test(`${via}: under its policy, the hub has its style and runs wasm in a worker`, async () => {
        await page.goto(await address("index.html", { via, root }));
        assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontVariantNumeric), "tabular-nums");
        assert.ok(await page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)));
        assert.deepEqual(await page.evaluate(askWorker), [2, 4, 6]);
        assert.deepEqual(await page.problems(), []);
      });
    }
  });
}
