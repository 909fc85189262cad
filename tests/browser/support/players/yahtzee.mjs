const LABELS = { threeKind: "(Three|3) of a kind", fourKind: "(Four|4) of a kind" };

export const short = { rules: "official" };

/** Holds dice and rolls again in the first few turns, and takes the first box on offer. */
export function choose(game, turn) {
  const { rollsLeft } = game.view();
  if (rollsLeft === 3) return "roll";
  if (turn < 8 && rollsLeft > 0) return rollsLeft === 2 ? "roll:10100" : "roll:10011";
  return game.legalMoves().find((move) => move.startsWith("score:"));
}

/** The dice, from 1, to hold or release before a roll. */
function toggles(move, { held }) {
  const wanted = move.split(":")[1] ?? "";
  return [...wanted].flatMap((keep, i) => ((keep === "1") === held[i] ? [] : [String(i + 1)]));
}

export function keys(move, view) {
  if (move.startsWith("roll")) return [...toggles(move, view), "Space"];
  const offered = Object.keys(view.previews).filter((box) => view.previews[box] !== null);
  return [...Array(1 + offered.indexOf(move.split(":")[1])).fill("ArrowDown"), "Enter"];
}

export async function point(hand, move, view) {
  if (move.startsWith("roll")) {
    for (const die of toggles(move, view)) await hand.press(new RegExp(`^Die ${die}`));
    return hand.press(/^Roll/);
  }
  const box = move.split(":")[1];
  const name = new RegExp(`^Score ${LABELS[box] ?? box.replace(/[A-Z]/, " $&")}`, "i");
  await hand.press(name);
  // A finger selects a box first, and then confirms.
  if (hand.isTouch) await hand.press(name);
}

export const choice = { lead: ["Space"], keys: [..."12345"], control: /^Die 2/ };

export const refusal = { keys: Array(4).fill("Space"), reason: /No roll is left/ };

export const byName = [/^Score/, /^Roll/];

export function rows({ dice, over, score }) {
  const faces = over ? [] : dice.map((pips, i) => [`Die ${i + 1}`, [`showing ${pips}`]]);
  return { ...Object.fromEntries(faces), Total: [score === 1 ? "1 point" : `${score} points`] };
}
