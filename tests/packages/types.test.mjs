// The generated TypeScript declarations, held to what the engines really return.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { engine, newGame } from "../browser/support/engine.mjs";
import { ROOT, SLUGS } from "../browser/support/project.mjs";

const IMPORT = `import * as engine from ${JSON.stringify(join(ROOT, "dist/engine/index"))};`;

/** What a strict compiler says of a program that imports the built package as `engine`. */
function complaints(t, lines) {
  const folder = mkdtempSync(join(tmpdir(), "tinygames-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "program.ts");
  writeFileSync(file, [IMPORT, ...lines].join("\n"));
  const options = { strict: true, target: ts.ScriptTarget.ES2022, lib: ["lib.es2022.d.ts"], module: ts.ModuleKind.Preserve, types: [] };
  return ts.getPreEmitDiagnostics(ts.createProgram([file], options)).map(({ file, start, messageText }) => {
    const line = file?.text.split("\n")[file.getLineAndCharacterOfPosition(start).line];
    return `${line?.slice(0, 200)}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
  });
}

test("views, events, outcomes, advice and reviews are as declared, with no field missing or extra", (t) => {
  const lines = SLUGS.flatMap((slug) => {
    const game = newGame(slug, { seed: 7 });
    const name = game.constructor.name;
    const samples = [[game.view(), `${name}View`], [engine.advise(game.view(), { nodes: 100 }), "Advice"], [engine.hint(game.view()), "Hint"]];
    for (let turn = 0; !game.view().over; turn++) {
      const moves = game.legalMoves();
      if (turn < 2) samples.push([engine.outcomes(game.view(), moves[0]).slice(0, 3), `Outcome<"${slug}">[]`]);
      samples.push([game.play(moves[(turn * turn) % moves.length]), `${name}Event[]`]);
      if (turn === 2) samples.push([game.view(), `${name}View`], [engine.review(game.record()), "Review"]);
    }
    samples.push([game.view(), `${name}View`], [engine.level([game.record()]), "Level"]);
    return samples.map(([value, type]) => `(${JSON.stringify(value)}) satisfies engine.${type};`);
  });
  assert.deepEqual(complaints(t, lines), []);
});
