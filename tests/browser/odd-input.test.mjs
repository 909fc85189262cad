// Values that only JavaScript can pass, given to every engine in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSES, engine } from "./support/engine.mjs";

const fail = () => {
  throw new RangeError("no looking");
};
const revoked = Proxy.revocable({}, {});
revoked.revoke();

/** None of these is a set of options, an option's value, a move or a record. */
const ODD = [
  ...[null, true, NaN, -0, -1, 1.5, 2 ** 32 + 4, Infinity, 4n, Symbol("4"), () => 4, "", "\ud800", "4\0"],
  ...[[], [4], ["up"], new Map([["seed", 4]]), new Date(0), new String("up"), new Number(4), new Uint8Array(1)],
  { toString: fail, valueOf: fail },
  Object.defineProperty({}, "seed", { get: fail, enumerable: true }),
  Object.defineProperty({}, Symbol.toStringTag, { get: fail }),
  new Proxy({}, { ownKeys: fail }),
  revoked.proxy,
];

/** A refusal is a plain `Error` of ours: not a trap, and not the caller's own exception passing through wasm. */
function assertRefused(call, cause, value) {
  const isClean = (error) => error.constructor === Error && cause.test(error.message);
  assert.throws(call, isClean, `${cause} should refuse odd value ${ODD.indexOf(value)}`);
}

for (const name of Object.values(CLASSES)) {
  const Game = engine[name];

  test(`${name} refuses odd values everywhere, and the game in hand goes on`, () => {
    const [game, twin] = [new Game({ seed: 7 }), new Game({ seed: 7 })];
    for (const value of ODD) {
      assertRefused(() => new Game(value), /option/, value);
      for (const option of ["seed", ...Object.keys(game.view().options)]) {
        assertRefused(() => new Game({ [option]: value }), new RegExp(`^${option} must be`), value);
      }
    }
    for (const value of [...ODD, undefined, 1, {}]) {
      assertRefused(() => game.play(value), /move/, value);
      assertRefused(() => Game.fromRecord(value), /record/, value);
    }
    const [move] = twin.legalMoves();
    assert.deepEqual([game.play(move), game.record()], [twin.play(move), twin.record()]);
  });

  test(`${name} takes options that are absent, undefined, in digits or on an object without a prototype`, () => {
    const expected = new Game({ seed: 7 }).record();
    const [option] = Object.keys(new Game().view().options);
    const bare = Object.assign(Object.create(null), { seed: 7 });
    for (const options of [{ seed: 7, [option]: undefined }, { seed: "7" }, bare]) {
      assert.equal(new Game(options).record(), expected);
    }
  });
}

// An exception that passes through wasm leaves a frame on its stack, which fewer than 2,000 would fill.
test("the engines outlive 5,000 getters that throw", () => {
  const options = Object.defineProperty({}, "seed", { get: fail, enumerable: true });
  for (let i = 0; i < 5000; i++) assert.throws(() => new engine.Chute(options), /could not be read.*no looking/);
  assert.equal(new engine.Chute({ seed: 7 }).play("1")[0].type, "landed");
});
