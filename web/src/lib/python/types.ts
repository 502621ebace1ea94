/** The report as the worker sends it. The sources are _present.py, _overview.py and _verdict/section.py. */

export interface Table {
  caption: string;
  columns: string[];
  rows: string[][];
}

export interface Link {
  label: string;
  url: string;
}

export interface Marker {
  label: string;
  games: number;
  value: number | null;
  interval: [number, number] | null;
  widened: [number, number] | null;
  flagged: boolean;
}

export interface IntervalChartData {
  title: string;
  caption: string;
  reference: number;
  reference_label: string;
  markers: Marker[];
}

export interface Figure {
  label: string;
  value: string;
  basis: string;
}

export interface Verdict {
  kind: string;
  headline: string;
  detail: string;
}

export interface View {
  title: string;
  finding: { label: string; gap: number; stop_after: number | null } | null;
  price: { text: string } | null;
  conclusion: Verdict;
  difference: string | null;
  note: string;
  left_out: string | null;
  charts: IntervalChartData[];
  table: Table;
}

export interface Report {
  player: string;
  games: number;
  byline: string;
  timezone: string;
  figures: Figure[];
  notes: string[];
  method: string;
  method_note: string | null;
  verdict: Verdict;
  leading_view: string | null;
  views: Record<string, View>;
  choices: { time_classes: string[]; variants: string[]; accounts: { key: string; label: string }[] };
}
