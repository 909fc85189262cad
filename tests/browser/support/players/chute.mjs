export const short = { rows: 4 };

/** Once along the well, and then the first column until it overflows. */
export const choose = (game, turn) => game.legalMoves()[turn] ?? "1";

/** While another column has room, a full one takes a second press. */
function presses(move, { well, options }) {
  const isFull = (column) => column.length === options.rows;
  return Array(isFull(well[move - 1]) && !well.every(isFull) ? 2 : 1).fill(move);
}

export const keys = presses;

export async function point(hand, move, view) {
  for (const column of presses(move, view)) await hand.press(new RegExp(`column ${column}\\b`, "i"));
}

export const choice = { lead: [], keys: [..."12345"], control: /column 2:/ };

export const refusal = { keys: ["8"], reason: /columns are 1 to 5/ };

export const byName = [/column 1:/];

export function rows({ well, options }) {
  const row = (_, i) => [`Row ${i + 1}`, well.map((column) => String(column[i] ?? "empty"))];
  return Object.fromEntries(Array.from({ length: options.rows }, row));
}
