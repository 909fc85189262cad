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
