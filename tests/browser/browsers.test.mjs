// Chromium, Firefox and WebKit, from disk and over http. What is tried in each game is in support/visit.mjs,
// and what is tried in each mode is in support/modes.mjs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MODES, visitMode } from "./support/modes.mjs";
import { IS_FULL_RUN, SLUGS } from "./support/project.mjs";
import { WAYS, address } from "./support/site.mjs";
import { QUERY, started, visit } from "./support/visit.mjs";
import { ENGINES, Session } from "./support/webdriver.mjs";

/** Each runs in a page, and leaves the database busy at the moment when that page is left. */
const UNDER_WAY = {
  "a read": () => addEventListener("pagehide", () => window.tinygamesDatabase.read([["", 1]])),
  "a guarded write": () => addEventListener("pagehide", () => window.tinygamesDatabase.write(["none", ""], ["none"], [])),
  "a run of guarded writes": function write() {
    window.tinygamesDatabase.write(["none", ""], ["none"], []).then((isMade) => isMade && write());
  },
};

for (const [name, engine] of Object.entries(ENGINES)) {
  // The usual run leaves this out, since Chromium has tests of its own for all of it.
  test(name, { skip: engine.skip || !IS_FULL_RUN }, async (t) => {
    const page = await Session.start(engine);
    t.after(() => page.close());

    for (const via of WAYS) {
      for (const slug of SLUGS) {
        await t.test(`${via}: ${slug} plays`, async () => {
          await page.goto(await address(`${slug}/index.html`, { via, query: QUERY }));
          await visit(page, slug);
          assert.deepEqual(await page.problems(), []);
        });
      }

      await t.test(`${via}: under its policy, the hub has its style and starts its module`, async () => {
        await page.goto(await address("index.html", { via }));
        assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontVariantNumeric), "tabular-nums");
        assert.ok(await page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)));
        await page.waitForFunction(() => document.querySelector(".hub[data-layout]") !== null);
        assert.deepEqual(await page.problems(), []);
      });
    }

    for (const [work, begin] of Object.entries(UNDER_WAY)) {
      await t.test(`a page that is left during ${work} does not hold up the next`, async () => {
        await page.goto(await address("chute/index.html", { via: "http" }));
        await started(page);
        await page.evaluate(begin);
        await page.goto("about:blank");
        await page.goto(await address("2048/index.html", { via: "http" }));
        assert.equal(await page.evaluate(() => window.tinygamesDatabase.write([], ["none"], [])), true);
      });
    }

    for (const [mode, [slug, rest, steps]] of Object.entries(MODES)) {
      await t.test(`${mode} plays, and outlasts a reload`, async () => {
        await page.goto("about:blank");
        await page.goto((await address(`${slug}/index.html`, { via: "http" })) + rest);
        await visitMode(page, steps);
      });
    }
  });
}
