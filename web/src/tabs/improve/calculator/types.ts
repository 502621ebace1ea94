/** From _calculator/section.py. */
import type { Table } from "../../../lib/python/types";

export interface Option {
  label: string;
  value: number;
  text: string;
}

export interface Result {
  score: string;
  mark: number;
  standing: string;
  working: Table;
  focuses: Option[];
  changes: Option[];
  split: { hours: Record<string, string>; parts: Record<string, string>; total: string | null };
}

export interface Calculation {
  problems: Record<string, string>;
  result: Result | null;
  explanation: string[];
}
