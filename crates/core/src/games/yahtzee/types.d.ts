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
