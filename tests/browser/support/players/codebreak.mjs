const COLOURS = ["Red", "Yellow", "Green", "Blue", "Purple", "Orange", "Teal", "Magenta"];

/** With seed 7, the third guess cracks the first code, and the second code outlasts the tries. */
const GUESSES = ["1122", "1344", "3164"];

export const short = { tries: 6 };

export const choose = (_, turn) => GUESSES[turn] ?? "5555";

/** A cracked board stays until the player goes on. */
const showsCracked = ({ cracked, guesses }) => cracked > 0 && guesses.length === 0;

export const keys = (move, view) => [...(showsCracked(view) ? ["Enter"] : []), ...move, "Enter"];

export async function point(hand, move, view) {
  if (showsCracked(view)) await hand.press(/^Next code/);
  for (const digit of move) await hand.press(new RegExp(`^${COLOURS[digit - 1]} peg`));
  await hand.press(/^Check/);
}

export const choice = { lead: [], keys: [..."123456"], control: /^Red peg/ };

export const refusal = { keys: ["1", "Enter"], reason: /not full: place 3 more pegs/ };

export const byName = [/^Check/, /^Red peg/];

export function rows({ guesses }) {
  const cells = ({ code, black, white }) => [...[...code].map((peg) => COLOURS[peg - 1]), `${black} black, ${white} white`];
  return Object.fromEntries(guesses.map((guess, i) => [`Guess ${i + 1}`, cells(guess)]));
}
