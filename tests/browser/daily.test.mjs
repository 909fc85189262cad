// The daily game: one seed for each date, the first attempt, streaks, and the hub.
import assert from "node:assert/strict";
import { test } from "node:test";
import { yourGames, openYourGames, press } from "./support/your-games.mjs";
import { newGame } from "./support/engine.mjs";
import { address, openPage, playable, record } from "./support/pages.mjs";
import { play } from "./support/players.mjs";

const DAILIES = { 2048: {}, chute: { rows: 6, deal: "wide" }, yahtzee: {}, codebreak: { codes: 3 } };
const daily = (slug, seed) => newGame(slug, { ...DAILIES[slug], seed });

async function openDaily(page, slug) {
  await page.goto(await address(`${slug}/index.html`, { query: "daily" }));
  await playable(page);
}

test("a calendar date has one seed, in every time zone and across clock changes", async (t) => {
  const moments = {
    "Pacific/Kiritimati": { "2026-12-25T00:00:00+14:00": 20261225, "2026-12-25T23:59:59+14:00": 20261225 },
    "Pacific/Pago_Pago": { "2026-12-25T00:00:00-11:00": 20261225, "2026-12-25T23:59:59-11:00": 20261225 },
    // The day of 25 hours, with its repeated one.
    "America/New_York": { "2026-11-01T01:30:00-04:00": 20261101, "2026-11-01T23:30:00-05:00": 20261101 },
    // The clocks skip midnight itself.
    "America/Santiago": { "2026-09-05T23:59:59-04:00": 20260905, "2026-09-06T01:00:00-03:00": 20260906 },
  };
  const slugs = Object.keys(DAILIES);
  for (const [place, [timezoneId, seeds]] of Object.entries(moments).entries()) {
    const page = await openPage(t, "index.html", { context: { timezoneId } });
    for (const [time, seed] of Object.entries(seeds)) {
      await page.clock.setFixedTime(new Date(time));
      await openDaily(page, slugs[place]);
      assert.equal(await record(page), daily(slugs[place], seed).record(), time);
    }
  }
});

test("a daily begun at 23:59 and ended at 00:01 counts for the first day, and the new day's is open", async (t) => {
  const slug = "codebreak";
  const page = await openPage(t, "index.html", { context: { timezoneId: "Europe/Berlin" } });
  const at = (time) => page.clock.setFixedTime(new Date(`2026-03-${time}`));
  const assertHub = async (standing, streak) => {
    await page.goto(await address("index.html"));
    // It has this attribute once the stores have been read.
    assert.match(await page.locator(`.hub[data-layout] #daily-${slug}`).textContent(), new RegExp(`^${standing}( Par \\d+)?$`));
    assert.match(await page.locator("#day").textContent(), streak);
  };
  await at("28T23:59:00+01:00");
  await assertHub("Not yet played", /start a streak. New games in 1 min/);
  await page.getByRole("link", { name: "Today Codebreak" }).click();
  await playable(page);
  const first = daily(slug, 20260328);
  await play(page, first, { moves: 1 });
  await assertHub("Under way", /start a streak/);
  await openDaily(page, slug);

  await at("29T00:01:00+01:00");
  await page.reload();
  await playable(page);
  await play(page, first);
  assert.equal(await record(page), first.record());
  await assertHub("Not yet played", /keep your 1-day streak. New games in 22 h 59 min/);
  await openYourGames(page, "Today");
  await yourGames(page).getByRole("button", { name: `28 March: finished with ${first.view().score}` }).waitFor();
  await press(page, "Codebreak Not yet played");
  await page.waitForURL(/seed=20260329/);
  await playable(page);

  const second = daily(slug, 20260329);
  await play(page, second);
  await at("29T09:00:00+02:00");
  await page.keyboard.press("r");
  await play(page, daily(slug, 20260329), { moves: 1 });
  // The first attempt counts.
  await assertHub(second.view().score, /^2-day streak/);

  // A past day can be played, and adds nothing to the streak.
  await openYourGames(page, "Today");
  await press(page, "27 March: not played");
  await page.waitForURL(/seed=20260327/);
  await playable(page);
  await play(page, daily(slug, 20260327));
  await openYourGames(page, "Today");
  assert.match(await yourGames(page).textContent(), /2-day streak.*3 days finished/);

  await at("30T00:30:00+02:00");
  // The day before had 23 hours.
  await assertHub("Not yet played", /keep your 2-day streak/);
  await at("31T00:00:00+02:00");
  await assertHub("Not yet played", /start a streak. New games in 24 h 0 min/);
});
