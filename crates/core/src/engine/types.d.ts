/** Why a game is over: by its own rules, or at 1,000,000 moves. */
export type Ending = "finished" | "moveLimit";

/** What every constructor takes. */
export interface Seeded {
  /** A whole number from 0 to 999,999,999. Picked at random when absent. */
  seed?: number;
}

/** What every view holds. */
export interface BaseView<Game extends string, Options> {
  game: Game;
  options: Required<Omit<Options, "seed">>;
  score: number;
  over: boolean;
  ending: Ending | null;
}

/** Each game's view, by slug. */
export interface Views {}

/** The view of any game. Its `game` field tells which. */
export type View = Views[keyof Views];
