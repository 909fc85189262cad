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
