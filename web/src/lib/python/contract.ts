// Generated from pylib/tiltclock/_worker/ops by `python3 build.py contract`. Do not edit.

export interface Operations {
  "analysis.pgn": { args: { tags: Record<string, string>; start: string; main_line: AnnotatedMove[]; variations: AnnotatedMove[][]; comment: string }; result: string };
  "analysis.positions": { args: { start: string; moves: string[]; first: number }; result: BoardPosition[] };
  "analysis.read": { args: { start: string; moves: string[]; text: string }; result: string };
  "breaks.decider": { args: { game: string }; result: Decider };
  "breaks.losses": { args: { now_s: number; entries: string }; result: LostGames };
  "browse.facets": { args: { filters: MistakeFilter }; result: Facets };
  "browse.held": { args: { ids: string[] }; result: Held };
  "browse.pgn": { args: { ids: string[] }; result: string };
  "browse.positions": { args: { filters: MistakeFilter }; result: string[] };
  "browse.tile": { args: { position: string; kind: string }; result: Tile | null };
  "calculator.history_ratings": { args: Record<string, never>; result: Rating[] };
  "calculator.rating": { args: Record<string, never>; result: OwnRating | null };
  "calculator.score": { args: { fields: Record<string, string> }; result: Calculation };
  "calculator.site_ratings": { args: { site: string; name: string }; result: Rating[] };
  "comparisons.by_phase": { args: Record<string, never>; result: Comparisons };
  "comparisons.conversion": { args: Record<string, never>; result: Conversion };
  "export.games": { args: { part: number }; result: string };
  "export.tables": { args: Record<string, never>; result: string };
  "files.admit": { args: { size: number; bytes_elsewhere: number }; result: boolean };
  "files.count": { args: { so_far: number }; result: number };
  "files.feed": { args: Record<string, never>; result: null };
  "files.finish": { args: { key: string }; result: number };
  "files.read_small": { args: { files: SmallFile[]; bytes_elsewhere: number }; result: (number | null)[] };
  "files.refuse": { args: { key: string; name: string; cause: string }; result: null };
  "files.remove": { args: { key: string }; result: null };
  "files.start": { args: { name: string }; result: null };
  "files.summary": { args: Record<string, never>; result: FileSummary };
  "games.add_lichess": { args: { name: string; again?: boolean }; result: number };
  "games.add_month": { args: { name: string; month: string }; result: number };
  "games.add_sample": { args: Record<string, never>; result: null };
  "games.begin": { args: { players: string[]; keep?: string[]; accounts?: string[] }; result: null };
  "games.note_missing": { args: { sources: Record<string, Missing> }; result: Record<string, string> };
  "games.oldest_on_lichess": { args: { name: string }; result: OldestGames | null };
  "games.use_zone": { args: { name: string }; result: null };
  "listing.openings": { args: { daily: boolean }; result: string[] };
  "listing.page": { args: { chosen: GameFilter; daily: boolean; page: number; edition: number }; result: Listed };
  "listing.scan_rest": { args: { chosen: GameFilter }; result: null };
  "mistakes.defeats": { args: Record<string, never>; result: Defeats };
  "mistakes.fix": { args: Record<string, never>; result: FixStory | null };
  "mistakes.old": { args: { seen_s: number | null; now_s: number }; result: string };
  "mistakes.repeats": { args: Record<string, never>; result: Repeats };
  "news.games": { args: { seen_s: number | null; now_s: number; limit: string }; result: News | null };
  "news.habit": { args: Record<string, never>; result: Highlight | null };
  "news.rating": { args: Record<string, never>; result: Curve | null };
  "openings.explore": { args: { colour: "white" | "black"; path: string[] }; result: Explored };
  "openings.lines": { args: Record<string, never>; result: Lines };
  "opponents.one": { args: { key: string }; result: Opponent };
  "opponents.page": { args: { search: string; order: "games" | "newest" | "behind" | "ahead"; page: number }; result: OpponentPage };
  "plan.handout": { args: { hours: string; today: string }; result: Handout | string };
  "plan.week": { args: { hours: string; ticked: string[] }; result: Plan };
  "practice.ahead": { args: { answers: Answered[]; added: string[]; now: number }; result: Ahead };
  "practice.pick": { args: { request: RoundRequest; taken: string[]; answers: Answered[]; added: string[]; began: number }; result: Pick };
  "practice.preview": { args: { keys: string[]; answers: Answered[]; added: string[]; now: number }; result: RoundPreview };
  "practice.puzzle": { args: { key: string; turn: Turn | null }; result: Puzzle | null };
  "practice.today": { args: { answers: Answered[]; added: string[]; now: number; scanning: boolean }; result: Today };
  "progress.ask_scan": { args: { since: string | null }; result: null };
  "progress.compare": { args: { since: string | null; today: string }; result: ProgressReport };
  "progress.share_image": { args: Record<string, never>; result: ShareImage };
  "progress.trends": { args: Record<string, never>; result: Trends };
  "report.first_screen": { args: { options: Options }; result: FirstScreen };
  "report.partial": { args: { options: Options }; result: PartialReport };
  "report.whole": { args: Record<string, never>; result: Record<string, unknown> };
  "review.game": { args: { source: GameSource; quick?: boolean }; result: GameView };
  "scan.catch_up": { args: Record<string, never>; result: CaughtUp };
  "scan.mark_stored": { args: { ids: string[] | null }; result: null };
  "scan.name_release": { args: { code: string }; result: null };
  "scan.progress": { args: Record<string, never>; result: Coverage };
  "scan.restore": { args: Record<string, never>; result: null };
  "scan.restore_reviews": { args: Record<string, never>; result: null };
  "scan.unstored": { args: Record<string, never>; result: StoredEvaluations[] };
  "scan.unstored_reviews": { args: Record<string, never>; result: StoredReview[] };
  "scan.widen": { args: Record<string, never>; result: null };
  "stop.activity": { args: Record<string, never>; result: Activity | null };
  "stop.calendar": { args: Record<string, never>; result: Month[] };
  "stop.clock": { args: { control: string | null }; result: Clock | null };
  "stop.controls": { args: Record<string, never>; result: string[] };
  "stop.habits": { args: Record<string, never>; result: Habits };
  "stop.sessions": { args: { page: number; order: "worst" | "newest"; day: string | null }; result: SessionPage };
  "stop.slump": { args: Record<string, never>; result: SlumpDetail | null };
  "stop.worst_sessions": { args: Record<string, never>; result: Session[] };
  "stored.contents": { args: Record<string, never>; result: PartContents };
  "stored.load": { args: { key: string; index: number; parts: number }; result: null };
  "stored.only": { args: { ids: string[] }; result: string | null };
  "stored.part": { args: { key: string; index: number }; result: string | null };
  "stored.unplayed": { args: { positions: string[] }; result: string[] };
  "tasks.drop": { args: { task: number; failed: boolean }; result: null };
  "tasks.peek": { args: { task: number; output: string[] }; result: unknown };
  "tasks.resume": { args: { task: number; outputs: string[][] }; result: TaskStep };
  "tasks.start": { args: { task: number; op: string; args: unknown }; result: TaskStep };
  "tonight.offers": { args: { limit: string }; result: Rule[] };
  "tonight.outcome": { args: { commitment: string; since: string }; result: Outcome };
  "tonight.presets": { args: { now_s: number }; result: Presets };
  "tonight.start": { args: { since: string; timezone: string }; result: string };
  "tonight.status": { args: { now_s: number; limit: string; entries?: string }; result: Status };
  "verdict.checks": { args: Record<string, never>; result: Record<string, Claim[]> };
  "verdict.self_test": { args: Record<string, never>; result: SelfTest };
}

export interface Tasks {
  "analysis.best": { args: { start: string; moves: string[] }; result: EngineLine };
  "analysis.judge": { args: { start: string; moves: string[] }; result: MoveVerdict };
  "analysis.lines": { args: { start: string; moves: string[] }; result: EngineView };
  "analysis.threat": { args: { start: string; moves: string[] }; result: Threat };
  "breaks.look_into": { args: { game: string }; result: null };
  "listing.scan_game": { args: { game_id: string }; result: null };
  "mistakes.attempt": { args: { turn: Turn; move: string }; result: Attempt };
  "practice.look": { args: { key: string }; result: null };
  "review.step": { args: { source: GameSource; name: string }; result: null };
  "scan.confirm": { args: { mistake: string }; result: null };
  "scan.next_task": { args: Record<string, never>; result: boolean };
}

export interface AccountChoice {
  key: string;
  label: string;
}

export interface Activity {
  games_by_hour: number[][];
  busiest_hours: number[];
  text: string;
  lengths: Bar[];
  length_text: string;
}

export interface Ahead {
  days: DayAhead[];
  puzzles: Puzzle[];
  unready: string | null;
}

export interface AnnotatedMove {
  uci: string;
  mark?: "book" | "best" | "great" | "inaccuracy" | "mistake" | "blunder" | null;
  score?: Score | null;
  clock_s?: number | null;
  comment?: string | null;
  better?: string[];
}

export interface Answered {
  key: string;
  at: number;
  grade: "right" | "helped" | "missed";
  fen: string;
  played: string;
}

export interface AreaComparison {
  areas: AreaMistakes[];
  comparison: string;
  evidence: string;
  table: Table;
  method: string;
}

export interface AreaMistakes {
  area: "opening" | "tactics" | "endgame" | "time";
  own: number;
  opponents: number;
  claim: Claim;
}

export interface Arrow {
  start: string;
  end: string;
  tone: "bad" | "good" | "threat";
}

export interface Attempt {
  state: "right" | "near" | "wrong" | "slipped" | "unsure";
  message: string;
  frames: Frame[];
  next: Prompt | null;
}

export interface Bar {
  label: string;
  value: number;
  text: string;
}

export interface BestEstimate {
  label: string;
  value: number;
  low: number;
  high: number;
}

export interface BlunderCheck {
  prompt: string;
  frame: Frame;
  hints: Hint[];
  is_safe: boolean;
  if_safe: string;
  if_unsafe: string;
}

export interface Blunders {
  claims: Claim[];
  method: string;
}

export interface BoardPosition {
  fen: string;
  turn: "white" | "black";
  uci: string;
  san: string;
  label: string;
  is_capture: boolean;
  is_check: boolean;
  legal: string[];
  white: Material;
  black: Material;
  outcome: string | null;
  description: string;
}

export interface Bound {
  kind: "ruled_out" | "small" | "too_few_games" | "too_few_sessions";
  at_most: number | null;
  could_show: number | null;
  more_games: number | null;
}

export interface Calculation {
  problems: Record<string, string>;
  result: Result | null;
  explanation: string[];
}

export interface CaughtUp {
  is_done: boolean;
  has_news: boolean;
}

export interface Choices {
  time_classes: string[];
  variants: string[];
  accounts: AccountChoice[];
}

export interface Claim {
  key: string;
  question: string;
  kind: "found" | "not_found" | "too_few";
  answer: string;
  evidence: string;
  gap: Estimate | null;
  examples: Link[];
  sure: string;
}

export interface Clock {
  control: string;
  basis: string;
  recent: Flags;
  claims: Claim[];
  time_left: TimeLeft[];
  trouble: string | null;
  swindles: Swindles | null;
  tables: Table[];
  left_out: string | null;
  target: string;
  can_track: boolean;
  how_sure: string;
}

export interface Comparisons {
  losses: AreaComparison;
  blunders: Blunders;
}

export interface Conversion {
  leads: Leads;
  claim: Claim;
  table: Table;
  method: string;
}

export interface Coverage {
  games: number;
  left: number;
  has_more: boolean;
  passed_over: string | null;
  is_done: boolean;
}

export interface Curve {
  ratings: number[];
  sessions: [number, string][];
  dates: [number, string][];
  text: string;
  pool: string;
  title: string;
  change: number;
  change_text: string;
}

export interface Day {
  date: string;
  net: number;
  text: string;
}

export interface DayAhead {
  date: string;
  today: Today;
  keys: string[];
  preview: RoundPreview;
}

export interface Decider {
  text: string;
  lesson: Lesson | null;
}

export interface Defeats {
  games: number;
  claim: Claim;
  advice: string;
  causes: Heading[];
  details: Heading[];
  haste: string | null;
  across: Heading[];
  method: string;
}

export interface Drawdown {
  key: string;
  value: number;
  usual_low: number;
  usual_high: number;
  kind: "normal" | "rare" | "beyond_chance";
}

export interface EngineLine {
  score: Score;
  moves: string[];
  labels: string[];
}

export interface EngineView {
  lines: EngineLine[];
  depth: number;
}

export interface EntryAnswer {
  label: string;
  entry: string;
}

export interface EntryQuestion {
  entry: string;
  text: string;
  answers: EntryAnswer[];
}

export interface Estimate {
  value: number;
  low: number;
  high: number;
  games: number;
}

export interface Explored {
  path: string[];
  name: string;
  summary: string;
  moves: OpeningMove[];
  games: GameThrough[];
}

export interface Facets {
  kind: Record<string, string>;
  opening: Record<string, string>;
  phase: Record<string, string>;
  date: Record<string, string>;
}

export interface Figure {
  label: string;
  value: string;
  basis: string;
}

export interface FileProblem {
  key: string;
  name: string;
  text: string;
}

export interface FileSummary {
  players: string[];
  problems: FileProblem[];
  candidates: string[];
}

export interface Finding {
  label: string;
  gap: number;
  low: number;
  high: number;
  games: number;
  group: number;
  stop_after: number | null;
}

export interface FirstScreen {
  overview: Overview;
  stop: VerdictReport;
  choices: Choices;
  caveats: string[];
  only_daily: boolean;
}

export interface FixStory {
  title: string;
  source: string;
  why: string;
  note: string;
  game: string;
  ply: number | null;
  colour: "white" | "black";
  frame: Frame;
  lesson: Lesson | null;
  chances: Bar[];
}

export interface Flags {
  losses: number;
  lost_on_time: number;
  wins: number;
  won_on_time: number;
}

export interface Frame {
  fen: string;
  last_move: string | null;
  label: string;
  arrows: Arrow[];
}

export interface GameCard {
  id: string;
  score: number;
  result: string;
  opponent: string;
  date: string;
  colour: "white" | "black";
  opening: string;
  about: string;
  frame: Frame | null;
  sentence: string;
  accuracy: number | null;
  chances: number[];
  turning_point: TurningPoint | null;
}

export interface GameFact {
  text: string;
  ply: number | null;
}

export interface GameFilter {
  result: string;
  opening: string;
  opponent: string;
  against: string;
  decided: string;
}

export interface GameGroup {
  title: string;
  summary: string;
  games: GameCard[];
}

export interface GameLine {
  time: string;
  result: string;
  opponent: string;
  control: string;
  rating_change: string;
  id: string;
  score: number;
  description: string;
}

export interface GamePage {
  groups: GameGroup[];
  paging: Paging;
  deciders: Record<string, string>;
  covered: string;
  unscanned: number;
  is_outdated: boolean;
}

export interface GamePlayer {
  name: string;
  rating: number | null;
}

export interface GameSource {
  id: string;
  pgn: string;
  colour: string;
}

export interface GameThrough {
  game: NamedGame;
  ply: number;
}

export interface GameView {
  result: string;
  about: string[];
  colour: "white" | "black";
  players: [GamePlayer, GamePlayer];
  link: Link | null;
  tags: Record<string, string>;
  preface: string;
  start: string | null;
  start_clock_s: number | null;
  main_line: AnnotatedMove[];
  moves: MoveView[];
  book: GameFact | null;
  problem: string | null;
  steps: string[];
  review: ReviewView | null;
  neighbours: (string | null)[];
}

export interface Group {
  label: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  score: number | null;
  low: number | null;
  high: number | null;
  mean_opponent_rating: number | null;
  rating_change: number | null;
  losses_by: Record<string, number>;
}

export interface Habits {
  claims: Claim[];
  bars: Record<string, Bar[]>;
  how_sure: string;
}

export interface Handout {
  basis: string;
  positions: HandoutPosition[];
  pace: string;
  weeks: Homework[];
  target: string;
}

export interface HandoutPosition {
  title: string;
  evidence: string;
  frame: Frame;
  colour: "white" | "black";
  description: string;
  prompt: string;
  answer: string;
}

export interface Heading {
  key: string;
  label: string;
  losses: number;
}

export interface Held {
  tiles: Tile[];
  chapters: number;
}

export interface Highlight {
  kind: "fix" | "keep" | "watch" | "know";
  title: string;
  text: string;
  worth: number;
  anchor: string;
  position: Position | null;
}

export interface Hint {
  text: string;
  frame: Frame;
}

export interface Homework {
  title: string;
  tasks: ([string, string | null])[];
}

export interface IntervalChart {
  title: string;
  caption: string;
  reference: number;
  reference_label: string;
  markers: Marker[];
}

export interface Leads {
  games: number;
  unreadable: number;
  own: Estimate | null;
  opponents: Estimate | null;
  gap: Estimate | null;
}

export interface Lesson {
  id: string;
  colour: "white" | "black";
  move: string;
  played: string;
  where: string;
  history: string;
  why: string;
  start: Frame;
  story: Frame[];
  point: number;
  better: Frame[];
  answer: string;
  prompt: Prompt;
  description: string;
  url: string | null;
}

export interface Lines {
  section: Openings;
  paths: string[][];
}

export interface Link {
  label: string;
  url: string;
}

export interface Listed {
  games: GamePage;
  has_daily: boolean;
}

export interface LostGame {
  id: string;
  label: string;
}

export interface LostGames {
  games: LostGame[];
  note: string;
}

export interface Marker {
  label: string;
  games: number;
  value: number | null;
  interval: [number, number] | null;
  widened: [number, number] | null;
  flagged: boolean;
  tick: string;
}

export interface Material {
  pieces: string[];
  lead: number;
}

export interface Meter {
  label: string;
  figure: string;
  note: string;
  left: number;
  size: number;
  counts_games: boolean;
}

export interface Missing {
  unchecked?: boolean;
  months?: string[];
  older?: boolean;
  listed?: number | null;
  absent?: number;
  files?: string[];
}

export interface MistakeFilter {
  kind: string;
  opening: string;
  phase: string;
  date: string;
  order: "newest" | "costliest";
}

export interface Month {
  name: string;
  first_weekday: number;
  days: (Day | null)[];
}

export interface MoveComment {
  verdict: string;
  text: string;
  lead_in: string;
  better_text: string;
  arrows: Arrow[];
  line: Frame[];
  better: Frame[];
  side_line: Frame[];
}

export interface MoveVerdict {
  title: string;
  mark: "book" | "best" | "great" | "inaccuracy" | "mistake" | "blunder" | null;
  works: boolean;
  text: string;
  discreet_text: string;
  before: Score;
  reply: EngineLine;
  better: EngineLine | null;
  side_lines: Frame[][];
  arrows: Arrow[];
}

export interface MoveView {
  name: string;
  is_own: boolean;
  spent_s: number | null;
  spent: string;
  comment: MoveComment | null;
}

export interface NamedGame {
  id: string;
  score: number;
  opponent: string;
  date: string;
  description: string;
}

export interface News {
  title: string;
  when: string;
  games: GameLine[];
  earlier: number;
  results: string;
  newest_s: number;
}

export interface OldestGames {
  until: number;
  seen: string[];
}

export interface Opening {
  colour: "white" | "black";
  moves: string;
  name: string;
  fen: string;
  last_move: string;
  mark: "keep" | "watch" | "fix";
  score: Estimate;
  widened: Estimate;
  predicted: number;
  gap: number;
  worth: number;
  evidence: string;
  advice: string;
  link: Link;
}

export interface OpeningMove {
  uci: string;
  label: string;
  name: string;
  results: Results;
  is_repeat: boolean;
  repeats_ahead: number;
}

export interface Openings {
  games: number;
  tried: number;
  lines: Opening[];
  conclusion: string;
  method: string;
}

export interface Opponent {
  key: string;
  name: string;
  about: string;
  match: string;
  results: Results;
  games: NamedGame[];
}

export interface OpponentPage {
  headline: string;
  opponents: Opponent[];
  paging: Paging;
}

export interface Option {
  label: string;
  value: number;
  text: string;
}

export interface Options {
  timezone: string;
  method?: string;
  time_class?: string[] | null;
  since?: string | null;
  until?: string | null;
  colour?: string | null;
  rated?: boolean | null;
  variant?: string | null;
  account?: string[] | null;
}

export interface Outcome {
  commitment: string;
  answer: string;
  before: Track;
  since: Track;
  keeping: string;
  facts: string[];
  caveat: string;
  method: string;
}

export interface Overview {
  player: string;
  games: number;
  sessions: number;
  baseline: number | null;
  rating_change: number | null;
  skipped: Record<string, number>;
  timezone: string;
  byline: string;
  figures: Figure[];
  notes: string[];
}

export interface OwnRating {
  rating: number;
  pool: string;
  on_lichess: boolean;
}

export interface OwnRound {
  ids: string[] | null;
  kind: string | null;
}

export interface Paging {
  page: number;
  pages: number;
  position: string;
}

export interface PartContents {
  ids: string[];
  skipped: number;
}

export interface PartialReport {
  headline: string;
  detail: string;
  figures: Figure[];
  charts: IntervalChart[];
}

export interface Pick {
  key: string | null;
  is_ready: boolean;
  has_room: boolean;
  is_due: boolean;
}

export interface Plan {
  headline: string;
  minutes: number;
  pace: string;
  basis: string | null;
  tasks: PlanTask[];
  reasons: string[];
}

export interface PlanTask {
  key: string;
  text: string;
  days: number;
  time: string;
  url: string | null;
  round: OwnRound | null;
}

export interface Position {
  fen: string;
  played: string;
  better: string;
}

export interface PracticeDay {
  name: string;
  is_practised: boolean;
  is_today: boolean;
}

export interface Preset {
  label: string;
  code: string;
  stopped: string;
}

export interface Presets {
  caption: string;
  presets: Preset[];
}

export interface PreviewBoard {
  frame: Frame;
  colour: "white" | "black";
  description: string;
  task: string;
}

export interface ProgressReport {
  headline: string;
  basis: string;
  notes: string[];
  rows: ProgressRow[];
  ratings: Bar[];
  unscanned: number;
  ranges: string[];
  method: string[];
}

export interface ProgressRow {
  measure: "rating" | "blunders" | "hanging" | "trouble" | "thrown" | "repeats";
  label: string;
  bars: Bar[];
  verdict: number;
}

export interface Prompt {
  turn: Turn;
  frame: Frame;
  text: string;
  description: string;
  legal: string[];
  hints: Hint[];
  answer: Hint;
}

export interface Puzzle {
  key: string;
  check: BlunderCheck | null;
  prompt: Prompt | null;
  lesson: Lesson;
  moral: string;
}

export interface Rating {
  label: string;
  rating: number;
}

export interface RatingCost {
  games: number;
  hours: number;
  rating_change: Estimate | null;
  lasting_cost: Estimate;
  text: string;
}

export interface Recurrence {
  outcome: "right" | "again" | "wrong" | "unknown";
  text: string;
  game: string;
  ply: number;
}

export interface RepeatRow {
  id: string;
  move: string;
  line: string;
  status: "open" | "fixed" | "chosen";
  games: number;
  text: string;
  why: string;
  colour: "white" | "black";
  frame: Frame;
  path: string[];
}

export interface Repeats {
  headline: string;
  rows: RepeatRow[];
  method: string;
  is_finished: boolean;
}

export interface Result {
  score: string;
  mark: number;
  against_mark: string;
  working: Table;
  focuses: Option[];
  changes: Option[];
  split: Split;
}

export interface Results {
  games: number;
  won: number;
  drawn: number;
  lost: number;
  score: string;
  text: string;
}

export interface ReviewView {
  story: string;
  start_score: Score;
  chances: number[];
  accuracy: SideBySide;
  phases: SideBySide[];
  marks: SideBySide[];
  moments: number[];
  facts: GameFact[];
  usual_accuracy: number | null;
}

export interface RoundPreview {
  boards: PreviewBoard[];
  mix: string;
}

export interface RoundRequest {
  ids?: string[];
  kind?: string;
}

export interface Rule {
  label: string;
  text: string;
  code: string;
}

export interface Score {
  cp: number;
  text: string;
  win_percent: number;
}

export interface Scores {
  inside: Estimate;
  outside: Estimate;
  inside_label: string;
  outside_label: string;
  groups: number[];
  as_played: [number, number] | null;
}

export interface SearchBatch {
  searches: string[][];
  lines: number;
  is_watched: boolean;
}

export interface SelfTest {
  no_pattern: Trial;
  planted: Trial;
  conclusion: string;
}

export interface Session {
  start_s: number;
  when: string;
  summary: string;
  games: GameLine[];
}

export interface SessionPage {
  sessions: Session[];
  page: number;
  pages: number;
  position: string;
}

export interface ShareImage {
  ratings: number[];
  rating: string | null;
  climb: string | null;
  put_right: string | null;
}

export interface SideBySide {
  label: string;
  values: [number | null, number | null];
}

export interface Slump {
  pool: string;
  games: number;
  answer: string;
  basis: string;
  lows: Drawdown[];
  claims: Claim[];
  sessions: (number | null)[];
}

export interface SlumpDetail {
  slump: Slump;
  sessions: (Session | null)[];
  how_sure: string;
}

export interface SmallFile {
  key: string;
  name: string;
  size: number;
}

export interface Split {
  hours: Record<string, string>;
  parts: Record<string, string>;
  total: string | null;
}

export interface Status {
  state: "within" | "stop" | "no_limit";
  word: string;
  headline: string;
  reason: string;
  rule: Rule | null;
  meters: Meter[];
  offers_break: boolean;
  games: number;
  score: string;
  how_usual: string;
  entered: number;
  entries_note: string;
  question: EntryQuestion | null;
  session: Session | null;
  age: string;
  newest_s: number;
  due: [number, number] | null;
}

export interface StoredEvaluations {
  version: number;
  id: string;
  moves: number;
  found: ([cp: number, nodes: number, line: string] | null)[];
  variations?: [number, [cp: number, nodes: number, line: string][]][];
}

export interface StoredReview {
  version: number;
  id: string;
  code: string;
  basis: number;
  derived: unknown;
}

export interface Swindles {
  lost_ahead: number;
  won_behind: number;
  text: string;
  examples: Link[];
}

export interface Table {
  caption: string;
  columns: string[];
  rows: string[][];
}

export interface TaskStep {
  batch: SearchBatch | null;
  value: unknown;
}

export interface Threat {
  text: string;
  move: string | null;
}

export interface Tile {
  id: string;
  game: string;
  ply: number;
  colour: "white" | "black";
  frame: Frame;
  description: string;
  title: string;
  kind: string;
  where: string;
  spent: string;
  question: string | null;
  answer: string | null;
}

export interface TimeLeft {
  move: number;
  own_s: number;
  opponent_s: number;
  games: number;
}

export interface Today {
  headline: string;
  counts: string;
  due: number;
  is_done: boolean;
  has_positions: boolean;
  outlook: string;
  in_games: string;
  recurrences: Recurrence[];
  week: PracticeDay[];
  streak: string;
}

export interface Track {
  kept: boolean[];
  figure: string;
  caption: string;
}

export interface Trend {
  metric: "accuracy" | "blunders" | "converted";
  title: string;
  figure: string;
  verdict: number;
  caption: string;
  mean: number;
  axis: number[];
  points: TrendPoint[];
}

export interface TrendPoint {
  x: number;
  y: number;
  tick: string;
  title: string;
  text: string;
}

export interface Trends {
  basis: string;
  trends: Trend[];
}

export interface Trial {
  title: string;
  fired: number;
  runs: number;
  rate: Estimate;
  text: string;
}

export interface Turn {
  goal: "better" | "mate" | "punish" | "win";
  fen: string;
  history?: [string, string[]];
  previous: string | null;
  played: string;
  cost: number;
  moves: string[];
  left: number;
  cp: number;
  line: string[];
  clue: string;
}

export interface TurningPoint {
  position: number;
  is_own: boolean;
}

export interface VerdictReport {
  method: string;
  method_note: string | null;
  verdict: Claim;
  leading_view: string;
  views: Record<string, ViewReport>;
}

export interface ViewReport {
  title: string;
  gist: string;
  baseline: number | null;
  scores: Scores | null;
  estimate: BestEstimate;
  groups: Group[];
  finding: Finding | null;
  price: RatingCost | null;
  limit: Bound | null;
  conclusion: Claim;
  difference: string | null;
  note: string;
  left_out: string | null;
  charts: IntervalChart[];
  table: Table;
}
