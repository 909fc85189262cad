// A game's page before its module has come: the header and the empty board, where the real ones will be.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, address, assertAccessible, openPage, playable } from "./support/pages.mjs";

const boxes = (page) => Promise.all(["h1", "#scores", "#stage", "#toolbar"].map((part) => page.locator(part).boundingBox()));
const isNear = (one, other) => Object.keys(one).every((side) => Math.abs(one[side] - other[side]) <= 1);

for (const { slug, title } of GAMES) {
  test(`${slug}: with no script, the page has its title and its board, in the system's theme`, async (t) => {
    const page = await openPage(t, `${slug}/index.html`, { context: { javaScriptEnabled: false } });
    assert.equal(await page.getByRole("heading").innerText(), title);
    const board = page.locator("#empty-board > *").first();
    assert.ok((await board.boundingBox()).height > 400);
    const light = await page.screenshot();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.ok(!light.equals(await page.screenshot()));
  });

  for (const viewport of ["phone", "laptop"]) {
    test(`${slug}: on a ${viewport}, nothing around the board moves when the game starts`, async (t) => {
      const page = await openPage(t, "icon.svg", { via: "http", viewport, expect: /favicon/ });
      const request = new Promise((hold) => page.route("**/pages-*.wasm", hold));
      await page.goto(await address(`${slug}/index.html`, { via: "http" }));
      await assertAccessible(page);
      const before = await boxes(page);
      await (await request).continue();
      await playable(page);
      const after = await boxes(page);
      assert.ok(before.every((box, place) => isNear(box, after[place])), JSON.stringify({ before, after }));
      assert.ok(await page.locator("#empty-board").isHidden());
    });
  }
}
