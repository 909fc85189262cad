// The declarations that release 0.1.0 published. Never edit them: types.test.mjs holds the present ones to these.
/// <reference lib="esnext.disposable" />
/* tslint:disable */
/* eslint-disable */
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


export interface ChuteOptions extends Seeded {
  /** 2 to 8. Default 5. */
  columns?: number;
  /** 3 to 12. Default 8. */
  rows?: number;
  /** Default "classic". */
  deal?: "classic" | "wide";
}

export interface ChuteView extends BaseView<"chute", ChuteOptions> {
  /** Columns from the left, each from the floor up. */
  well: number[][];
  hand: number;
  next: number;
  drops: number;
  longestChain: number;
}

/** Both from 0, at the left of the floor. */
export interface ChuteCell {
  column: number;
  row: number;
}

export type ChuteEvent =
| { type: "landed"; at: ChuteCell; value: number }
| { type: "joined"; from: ChuteCell; into: ChuteCell; value: number; link: number }
| { type: "fell"; from: ChuteCell; to: ChuteCell; value: number }
| { type: "dealt"; hand: number; next: number }
| { type: "overflowed"; column: number }
| { type: "over"; ending: Ending };

export interface Views {
  chute: ChuteView;
}


export interface CodebreakOptions extends Seeded {
  /** 3 to 5. Default 4. */
  pegs?: number;
  /** 4 to 8. Default 6. */
  colours?: number;
  /** 6 to 12. Default 10. */
  tries?: number;
  /** 0 to 99. Default 0, for no limit. */
  codes?: number;
}

export interface CodebreakGuess {
  code: string;
  black: number;
  white: number;
}

export interface CodebreakView extends BaseView<"codebreak", CodebreakOptions> {
  /** The guesses at the current code. */
  guesses: CodebreakGuess[];
  /** How many codes fit every clue. */
  possible: number;
  cracked: number;
  /** Present only once the run is over. */
  secret?: string;
}

export type CodebreakEvent =
| ({ type: "guessed"; possible: number } & CodebreakGuess)
| { type: "cracked"; points: number }
| { type: "dealt"; possible: number }
| { type: "over"; ending: Ending; secret: string };

export interface Views {
  codebreak: CodebreakView;
}


export interface Twenty48Options extends Seeded {
  /** 3 to 6. Default 4. */
  size?: number;
  /** A power of two from 8 to 65536. Default 2048. */
  goal?: number;
}

export interface Twenty48View extends BaseView<"2048", Twenty48Options> {
  /** Rows from the top, with 0 for an empty cell. */
  board: number[][];
  moves: number;
  won: boolean;
}

/** Both from 0, at the top left. */
export interface Twenty48Cell {
  row: number;
  column: number;
}

export type Twenty48Event =
| { type: "slid"; from: Twenty48Cell; to: Twenty48Cell; value: number }
| { type: "joined"; at: Twenty48Cell; value: number }
| { type: "won" }
| { type: "appeared"; at: Twenty48Cell; value: number }
| { type: "over"; ending: Ending };

export interface Views {
  "2048": Twenty48View;
}


export interface YahtzeeOptions extends Seeded {
  /** Default "house". */
  rules?: "house" | "official";
}

export type YahtzeeBox =
| "ones"
| "twos"
| "threes"
| "fours"
| "fives"
| "sixes"
| "threeKind"
| "fourKind"
| "fullHouse"
| "smallStraight"
| "largeStraight"
| "yahtzee"
| "chance";

export type YahtzeeBoxes = Record<YahtzeeBox, number | null>;

export interface YahtzeeView extends BaseView<"yahtzee", YahtzeeOptions> {
  /** Empty before a turn's first roll. */
  dice: number[];
  /** The dice that the last roll kept. */
  held: boolean[];
  rollsLeft: number;
  /** Null while a box is open. */
  card: YahtzeeBoxes;
  /** What the dice would write in each box. Null where they may not go. */
  previews: YahtzeeBoxes;
  upperBonus: number;
  yahtzeeBonus: number;
}

export type YahtzeeEvent =
| { type: "rolled"; dice: number[]; held: boolean[]; rollsLeft: number; previews: YahtzeeBoxes }
| { type: "scored"; box: YahtzeeBox; points: number }
| { type: "upperBonus"; points: number }
| { type: "yahtzeeBonus"; points: number }
| { type: "over"; ending: Ending };

export interface Views {
  yahtzee: YahtzeeView;
}



/**
 * A game with its history. Every method that throws leaves the game as it was.
 */
export class Chute {
  free(): void;
  [Symbol.dispose](): void;
  /**
   * Loads a record or a replay link. Throws if it is cut, altered or of another game.
   */
  static fromRecord(record: string): Chute;
  /**
   * Every move that `play` accepts now.
   */
  legalMoves(): string[];
  /**
   * Starts a game. Throws on an unknown option or a bad value, naming it.
   */
  constructor(options?: ChuteOptions);
  /**
   * Makes a move and returns its events in order. Throws if it is malformed or refused.
   */
  play(move: string): ChuteEvent[];
  /**
   * The game so far, as one line of URL-safe text.
   */
  record(): string;
  /**
   * Makes the move last undone. False if there is none.
   */
  redo(): boolean;
  /**
   * Takes back a move. False if there is none.
   */
  undo(): boolean;
  /**
   * What a player sees, as plain data. It never holds the seed.
   */
  view(): ChuteView;
}

/**
 * A game with its history. Every method that throws leaves the game as it was.
 */
export class Codebreak {
  free(): void;
  [Symbol.dispose](): void;
  /**
   * Loads a record or a replay link. Throws if it is cut, altered or of another game.
   */
  static fromRecord(record: string): Codebreak;
  /**
   * Every move that `play` accepts now.
   */
  legalMoves(): string[];
  /**
   * Starts a game. Throws on an unknown option or a bad value, naming it.
   */
  constructor(options?: CodebreakOptions);
  /**
   * Makes a move and returns its events in order. Throws if it is malformed or refused.
   */
  play(move: string): CodebreakEvent[];
  /**
   * The game so far, as one line of URL-safe text.
   */
  record(): string;
  /**
   * Makes the move last undone. False if there is none.
   */
  redo(): boolean;
  /**
   * Takes back a move. False if there is none.
   */
  undo(): boolean;
  /**
   * What a player sees, as plain data. It never holds the seed.
   */
  view(): CodebreakView;
}

/**
 * A game with its history. Every method that throws leaves the game as it was.
 */
export class Twenty48 {
  free(): void;
  [Symbol.dispose](): void;
  /**
   * Loads a record or a replay link. Throws if it is cut, altered or of another game.
   */
  static fromRecord(record: string): Twenty48;
  /**
   * Every move that `play` accepts now.
   */
  legalMoves(): string[];
  /**
   * Starts a game. Throws on an unknown option or a bad value, naming it.
   */
  constructor(options?: Twenty48Options);
  /**
   * Makes a move and returns its events in order. Throws if it is malformed or refused.
   */
  play(move: string): Twenty48Event[];
  /**
   * The game so far, as one line of URL-safe text.
   */
  record(): string;
  /**
   * Makes the move last undone. False if there is none.
   */
  redo(): boolean;
  /**
   * Takes back a move. False if there is none.
   */
  undo(): boolean;
  /**
   * What a player sees, as plain data. It never holds the seed.
   */
  view(): Twenty48View;
}

/**
 * A game with its history. Every method that throws leaves the game as it was.
 */
export class Yahtzee {
  free(): void;
  [Symbol.dispose](): void;
  /**
   * Loads a record or a replay link. Throws if it is cut, altered or of another game.
   */
  static fromRecord(record: string): Yahtzee;
  /**
   * Every move that `play` accepts now.
   */
  legalMoves(): string[];
  /**
   * Starts a game. Throws on an unknown option or a bad value, naming it.
   */
  constructor(options?: YahtzeeOptions);
  /**
   * Makes a move and returns its events in order. Throws if it is malformed or refused.
   */
  play(move: string): YahtzeeEvent[];
  /**
   * The game so far, as one line of URL-safe text.
   */
  record(): string;
  /**
   * Makes the move last undone. False if there is none.
   */
  redo(): boolean;
  /**
   * Takes back a move. False if there is none.
   */
  undo(): boolean;
  /**
   * What a player sees, as plain data. It never holds the seed.
   */
  view(): YahtzeeView;
}

/**
 * Ranks the moves in a view, best first. Throws on a view that is malformed or impossible.
 */
export function advise(view: View, budget?: Budget): Advice;

/**
 * Grades each decision in a record or a replay link, and tells luck from skill. Throws on a bad record.
 */
export function review(record: string): Review;
