// Learn in a real browser: its links, a stage by touch, what is stored, and the guides' ideas.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PUBLISHED, assertAccessible, openGame, openPage, view } from "./support/pages.mjs";
import { WWW } from "./support/project.mjs";
import { inDatabase } from "./support/stores.mjs";
import { click } from "./support/taps.mjs";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const goal = (page, hasText) => page.locator("#goal", { hasText }).waitFor();
const chaptersOf = (slug) => JSON.parse(readFileSync(join(WWW, `../crates/coach/courses/${slug}.json`), "utf8"));

test("from disk and by touch, a wrong move is taken back, and the stage's stars reach another tab", async (t) => {
  const page = await openGame(t, "chute", { query: "learn", viewport: "small", touch: true });
  const other = await openGame(t, "chute", { query: "learn", beside: page });
  await page.bringToFront();
  await assertAccessible(page);
  await click(page.getByRole("link", { name: /^Joins and chains/ }));
  await goal(page, "Each join frees a cell");
  assert.equal(new URL(page.url()).search, "?learn=chains");
  await click(button(page, "Start"));
  await goal(page, "2 moves left");

  const [start, column] = [await view(page), (number) => page.getByRole("button", { name: new RegExp(`column ${number}`, "i") })];
  await click(column(1));
  await page.locator("#why", { hasText: "In column 1 the 32 joins nothing" }).waitFor();
  assert.notDeepEqual(await view(page), start);
  await assertAccessible(page);
  await click(column(4));
  await goal(page, "1 move left");
  await click(column(4));
  await goal(page, "one slip");

  await inDatabase(page, "chute stage chains 0 2");
  await other.getByRole("img", { name: "Stars: 2 of 15" }).waitFor();
  await page.goBack();
  await page.getByRole("img", { name: "Stars: 2 of 15" }).waitFor();
});

test("a chapter's link opens apart with a modifier, and leaves the list where it is", async (t) => {
  const page = await openGame(t, "codebreak", { query: "learn", via: "http" });
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: /^The opening/ }).click({ modifiers: ["ControlOrMeta"] });
  await goal(await opened, "A first guess is a question");
  assert.ok(await page.locator("dialog#learn").isVisible());
});

for (const { slug } of PUBLISHED) {
  test(`${slug}: each idea in the guide has a picture, and a link to a chapter`, async (t) => {
    const page = await openPage(t, `${slug}/how-to-play.html`);
    const sections = await page.locator("h3[id]").evaluateAll((headings) =>
      headings.map((heading) => {
        const parts = [];
        for (let next = heading.nextElementSibling; next && !/^H\d/.test(next.tagName); next = next.nextElementSibling) parts.push(next);
        return { id: heading.id, hasPicture: parts.some((part) => part.matches(".boards")), link: parts.at(-1).querySelector("a")?.search };
      }),
    );
    const wanted = chaptersOf(slug).slice(1).flatMap(({ id, covers = [] }) => [id, ...covers].map((own) => ({ id: own, hasPicture: true, link: `?learn=${id}` })));
    assert.deepEqual(sections, wanted);
  });
}
