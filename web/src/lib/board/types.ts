/** A position as the worker sends it. */
export interface Frame {
  fen: string;
  last_move: string | null;
  label?: string;
}
