export const short = {};

export const choose = (game, turn) => game.legalMoves()[turn % 2];

export const keys = (move) => [move];

export const point = (hand, move) => hand.press(new RegExp(`card ${move}\\b`));

export const choice = { lead: [], keys: [..."12"], control: /card 2,/ };

export const refusal = { keys: ["8"], reason: /no card 8/ };

export const byName = [/card 1,/];

export const rows = ({ cards }) => Object.fromEntries(cards.map((card, i) => [`Card ${i + 1}`, [String(card)]]));
