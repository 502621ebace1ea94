/** The story as the worker sends it. The sources are in pylib/tiltclock/_story. */
import type { Link, Table } from "../../lib/python/types";

export interface Highlight {
  kind: "fix" | "keep" | "watch" | "know";
  title: string;
  text: string;
  tab: string;
  anchor: string;
}

export interface Claim {
  key: string;
  question: string;
  kind: "found" | "not_found" | "too_few";
  answer: string;
  evidence: string;
  examples: Link[];
}

export interface TimeLeft {
  move: number;
  own_s: number;
  opponent_s: number;
  games: number;
}

export interface Clock {
  control: string;
  basis: string;
  claims: Claim[];
  time_left: TimeLeft[];
  trouble: string | null;
  swindles: { text: string; examples: Link[] } | null;
  tables: Table[];
  left_out: string | null;
  target: string;
  can_track: boolean;
  how_sure: string;
}

export interface Slump {
  answer: string;
  basis: string;
  lows: { key: string; label: string; text: string; examples: Link[] }[];
}

export interface Curve {
  ratings: number[];
  /** Where each session ends in `ratings`, and its description. */
  sessions: [number, string][];
  text: string;
}

export interface Activity {
  games_by_hour: number[][];
  text: string;
}
