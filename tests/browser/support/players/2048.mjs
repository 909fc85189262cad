const SIDES = {
  left: ["ArrowLeft", -60, 0],
  up: ["ArrowUp", 0, -60],
  right: ["ArrowRight", 60, 0],
  down: ["ArrowDown", 0, 60],
};

export const short = { size: 3 };

export function choose(game, turn) {
  const legal = game.legalMoves();
  return legal[turn % legal.length];
}

export const keys = (move) => [SIDES[move][0]];

export const point = (hand, move) => hand.drag(...SIDES[move].slice(1));

export const swipes = /^Slid down/;

export const letters = { ArrowUp: "KeyW", ArrowLeft: "KeyA", ArrowDown: "KeyS", ArrowRight: "KeyD" };

export const choice = { lead: [], keys: Object.keys(letters), control: /^Slide down/ };

export const refusal = { keys: ["ArrowLeft"], reason: /^No.* left/ };

export const byName = [/^Slide/];

export const rows = ({ board }) =>
  Object.fromEntries(board.map((row, i) => [`Row ${i + 1}`, row.map((tile) => String(tile || "empty"))]));
