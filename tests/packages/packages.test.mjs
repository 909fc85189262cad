// What `cargo xtask dist` packs, tried as its user would: outside the checkout, in a path with spaces and accents.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { PUBLISHED, openPage, playable } from "../browser/support/pages.mjs";
import { ROOT } from "../browser/support/project.mjs";
import { QUERY, visit } from "../browser/support/visit.mjs";

const { version } = JSON.parse(readFileSync(join(ROOT, "dist/engine/package.json"), "utf8"));

function emptyFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "jeux d'été "));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The manual is there, and so is every file that the README links to. */
function assertDocumented(folder) {
  const links = [...readFileSync(join(folder, "README.md"), "utf8").matchAll(/\]\((.+?)\)/g)].map((link) => link[1]);
  assert.notEqual(links.length, 0);
  assert.deepEqual(links.filter((link) => !existsSync(join(folder, link))), []);
  assert.deepEqual(readdirSync(join(folder, "docs")), readdirSync(join(ROOT, "docs")));
}

function assertNoMachinePath(wasm) {
  assert.equal(wasm.subarray(1, 4).toString(), "asm");
  for (const path of [ROOT, join(homedir(), ".cargo"), join("registry", "src")]) assert.ok(!wasm.includes(path), path);
}

test("the zip plays from disk", async (t) => {
  const folder = emptyFolder(t);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(ROOT, `dist/tinygames-${version}.zip`))))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  const root = join(folder, "tinygames");
  assertDocumented(root);
  for (const file of ["pages-chute.wasm", "coach.wasm"]) assertNoMachinePath(readFileSync(join(root, "built", file)));

  for (const { slug, title } of PUBLISHED) {
    await t.test(title, async (t) => {
      const page = await openPage(t, "index.html", { root });
      await page.getByRole("link", { name: `How to play ${title}` }).click();
      await page.getByRole("link", { name: `Play ${title}`, exact: true }).first().click();
      await playable(page);
      await visit(await openPage(t, `${slug}/index.html`, { root, query: QUERY }), slug);
    });
  }
});

test("the tarball installs into an empty project, where a strict TypeScript program plays a game", (t) => {
  const cwd = emptyFolder(t);
  const run = (command) => execSync(command, { cwd, encoding: "utf8" });
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  copyFileSync(join(ROOT, "tests/packages/example.ts"), join(cwd, "example.ts"));
  run(`npm install --offline "${join(ROOT, `dist/tinygames-engine-${version}.tgz`)}"`);
  const installed = join(cwd, "node_modules/tinygames-engine");
  assertDocumented(installed);
  assertNoMachinePath(Buffer.from(readFileSync(join(installed, "wasm.js"), "utf8").split('"')[1], "base64"));

  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  run(`node "${tsc}" --strict --noUncheckedIndexedAccess --module nodenext --target es2022 example.ts 1>&2`);
  const { paid, score, over, views } = JSON.parse(run("node example.js"));
  assert.ok(over && paid > 0);
  assert.equal(score, paid);
  assert.deepEqual(views, ["5 columns", "largest tile 2", "chance open", "secret hidden"]);
});
