// The generated TypeScript declarations, held to those of release 0.1.0 and to what the engines really return.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { engine, newGame } from "../browser/support/engine.mjs";
import { ROOT, SLUGS } from "../browser/support/project.mjs";

const [BUILT, RELEASED] = ["dist/engine/index", "tests/packages/released-0.1.0"].map((file) => join(ROOT, file));

/** What a strict compiler says of a program in which `now` is the built package and `then` the released one. */
function complaints(t, lines) {
  const folder = mkdtempSync(join(tmpdir(), "tinygames-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const imports = Object.entries({ now: BUILT, then: RELEASED }).map(([name, file]) => `import * as ${name} from ${JSON.stringify(file)};`);
  const file = join(folder, "program.ts");
  writeFileSync(file, [...imports, ...lines].join("\n"));
  const options = { strict: true, target: ts.ScriptTarget.ES2022, lib: ["lib.es2022.d.ts"], module: ts.ModuleKind.Preserve, types: [] };
  return ts.getPreEmitDiagnostics(ts.createProgram([file], options)).map(({ file, start, messageText }) => {
    const line = file?.text.split("\n")[file.getLineAndCharacterOfPosition(start).line];
    return `${line?.slice(0, 200)}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
  });
}

test("every released name is still declared, with a shape that programs can both read and make", (t) => {
  const declared = (file) => [...readFileSync(`${file}.d.ts`, "utf8").matchAll(/^export (interface|type|class|function) (\w+)/gm)];
  const built = declared(BUILT).map(([text]) => text);
  assert.deepEqual(declared(RELEASED).map(([text]) => text).filter((text) => !built.includes(text)), []);

  // A new game adds to `Views` and `View`, so only the released games are compared there.
  const SPECIAL = {
    BaseView: (from) => `${from}.BaseView<"chute", ${from}.ChuteOptions>`,
    Views: (from) => `Pick<${from}.Views, keyof then.Views>`,
    View: (from) => `Extract<${from}.View, { game: keyof then.Views }>`,
  };
  const lines = declared(RELEASED).flatMap(([, kind, name]) => {
    const isValue = kind === "class" || kind === "function";
    const [now, then] = ["now", "then"].map((from) => SPECIAL[name]?.(from) ?? `${isValue ? "typeof " : ""}${from}.${name}`);
    return [
      `(value: ${now}): ${then} => value;`,
      // Assignment alone would not miss an optional field.
      `(key: keyof (${then})): keyof (${now}) => key;`,
      ...(isValue ? [] : [`(value: ${then}): ${now} => value;`]),
    ];
  });
  assert.notEqual(lines.length, 0);
  assert.deepEqual(complaints(t, lines), []);
});

test("views, events, outcomes, advice and reviews are as declared, with no field missing or extra", (t) => {
  const lines = SLUGS.flatMap((slug) => {
    const game = newGame(slug, { seed: 7 });
    const name = game.constructor.name;
    const samples = [[game.view(), `${name}View`], [engine.advise(game.view(), { nodes: 100 }), "Advice"]];
    for (let turn = 0; !game.view().over; turn++) {
      const moves = game.legalMoves();
      if (turn < 2) samples.push([engine.outcomes(game.view(), moves[0]).slice(0, 3), `Outcome<"${slug}">[]`]);
      samples.push([game.play(moves[(turn * turn) % moves.length]), `${name}Event[]`]);
      if (turn === 2) samples.push([game.view(), `${name}View`], [engine.review(game.record()), "Review"]);
    }
    samples.push([game.view(), `${name}View`]);
    return samples.map(([value, type]) => `(${JSON.stringify(value)}) satisfies now.${type};`);
  });
  assert.deepEqual(complaints(t, lines), []);
});
