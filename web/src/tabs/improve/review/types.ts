/** What the worker sends about reviews. The sources are in _review/. */
import type { Search } from "../../../data/engine/engine";
import type { Frame } from "../../../lib/board/types";
import type { Table } from "../../../lib/python/types";

export type Area = "opening" | "tactics" | "endgame" | "time";

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface AreaLoss {
  label: string;
  own: Estimate;
  opponents: Estimate;
  own_text: string;
  opponents_text: string;
}

export interface Results {
  games: number;
  losses: { areas: AreaLoss[]; headline: string; comparison: string; caption: string; method: string };
  kinds: { conclusion: string; table: Table };
  blunders: { conclusions: string[]; table: Table; method: string };
  drills: number;
}

export interface Exercise {
  colour: "white" | "black";
  start: Frame;
  legal: string[];
  prompt: string;
  description: string;
  line: Frame[];
  explanation: string;
  url: string | null;
}

export interface Attempt {
  state: "right" | "wrong" | "unsure";
  message: string;
  after: Frame;
  searches: Search[];
}
