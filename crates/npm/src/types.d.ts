/** A limit on a search: time, or positions, which makes the advice repeatable. Default { ms: 100 }. */
export type Budget = { ms?: number; nodes?: undefined } | { nodes: number; ms?: undefined };

export interface Advice {
  /** Whether the values are those of perfect play, not estimates. */
  exact: boolean;
  /** Best first. Empty once the game is over. */
  moves: { move: string; value: number }[];
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/** A move at which the player had a choice. */
export interface Decision {
  /** Its place among all the game's moves, from 0. */
  index: number;
  played: string;
  /** The move played, if that was as good as any. */
  best: string;
  loss: number;
  grade: Grade;
}

export interface Review {
  /** Whether every figure is that of perfect play, not an estimate. */
  exact: boolean;
  /** The unit of the figures, such as "points". */
  unit: string;
  /** What the coach expects from the opening position. */
  baseline: number;
  /** What chance gave. Positive is good. */
  luck: number;
  /** What the choices cost. */
  mistakes: number;
  /** 0 to 100, or null if there was no decision. */
  accuracy: number | null;
  /** Luck and skill in words. */
  summary: string;
  /** The prospects at the start and after each move. */
  prospects: number[];
  decisions: Decision[];
}
