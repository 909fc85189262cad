// A browser that is killed outright. Chromium commits local storage late, so only the database can keep the moves.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { playable, record } from "./support/chromium.mjs";
import { newGame } from "./support/engine.mjs";
import { play } from "./support/players.mjs";
import { QUIET_CHROMIUM, chromiumPath } from "./support/project.mjs";
import { address } from "./support/site.mjs";

const skip = process.platform === "win32" && "Windows has no process groups";

/** Starts Chromium on a profile, in a process group of its own, and kills that group when `use` is done with its page. */
async function untilKilled(profile, use) {
  const args = ["--headless", "--no-sandbox", "--remote-debugging-port=0", `--user-data-dir=${profile}`, ...QUIET_CHROMIUM];
  const child = spawn(chromiumPath(), [...args, "about:blank"], { detached: true, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  try {
    let endpoint;
    for await (const line of createInterface(child.stderr)) if ((endpoint = line.match(/ws:\S+/)?.[0])) break;
    child.stderr.resume();
    await use(await (await chromium.connectOverCDP(endpoint)).contexts()[0].newPage());
  } finally {
    process.kill(-child.pid, "SIGKILL");
    await exited;
  }
}

for (const isCleared of [false, true]) {
  test(`146 moves outlive a killed browser${isCleared ? ", and then the loss of local storage" : ""}`, { skip }, async (t) => {
    const profile = mkdtempSync(join(tmpdir(), "tinygames-profile-"));
    t.after(() => rmSync(profile, { recursive: true, maxRetries: 10 }));
    const query = { seed: 7, size: 5 };
    const game = newGame("2048", query);

    await untilKilled(profile, async (page) => {
      await page.goto(await address("2048/index.html", { via: "http", query }));
      await playable(page);
      assert.equal(await play(page, game, { moves: 146 }), 146);
      await page.waitForTimeout(2000);
    });

    await untilKilled(profile, async (page) => {
      if (isCleared) {
        await page.goto(await address("2048/how-to-play.html", { via: "http" }));
        await page.evaluate(() => localStorage.clear());
      }
      await page.goto(await address("2048/index.html", { via: "http" }));
      await playable(page);
      assert.equal(await record(page), game.record());
    });
  });
}
