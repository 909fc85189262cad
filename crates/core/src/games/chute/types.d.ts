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
