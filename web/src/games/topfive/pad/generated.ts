// Written by scripts/generate_types.py from the Python types. Do not edit.

export interface Settings {
  game: "topfive";
  rounds: number;
  starting_player: string | null;
  sand_seconds: number;
  quick_reveal: boolean;
  gendered_themes: boolean;
  simple_points: readonly [number, number, number, number, number];
  printed_column: readonly [number, number, number, number, number];
  group_names: readonly [string, string];
}

export interface Announced {
  text: string;
  response: number;
  sum: number;
  double?: boolean;
  narrower?: boolean;
  kept_from?: number | null;
}

export interface Sheet {
  victory: ReadonlyArray<number>;
  complex: ReadonlyArray<number>;
  highest: ReadonlyArray<number>;
  crossed_out: number;
  score: number;
}

export interface ScoredRound {
  proposed: ReadonlyArray<ReadonlyArray<number>>;
  entries: ReadonlyArray<Announced | null>;
  sheets: ReadonlyArray<Sheet>;
}

export interface Total {
  seat: string;
  points: number;
  gained: number;
}

export interface ScoredPad {
  settings: Settings;
  rounds: ReadonlyArray<ScoredRound>;
  totals: ReadonlyArray<Total>;
  winners: ReadonlyArray<string>;
}

export interface Match {
  type: "match";
  entry: number;
  other: number;
  relation?: "broader" | "narrower" | "same";
}

export interface Split {
  type: "split";
  entry: number;
}

export interface Prefer {
  type: "prefer";
  entry: number;
}

export interface PadRound {
  theme: string;
  lists: ReadonlyArray<ReadonlyArray<string>>;
  proposed?: ReadonlyArray<ReadonlyArray<number>> | null;
  moves?: ReadonlyArray<Match | Split | Prefer>;
  crossed?: ReadonlyArray<number>;
}

export interface Pad {
  rounds?: ReadonlyArray<PadRound>;
  settings?: Settings;
}
