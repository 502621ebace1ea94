import type { AnnotatedMove } from "../../../lib/python/contract";
import type { AnalysisState } from "./engine";
import type { MoveNode } from "./tree";

export type Mark = NonNullable<AnnotatedMove["mark"]>;

/** The marks that follow a move in print. The class `mark-NAME` gives each its colour, as `--mark`. */
export const GLYPHS: Partial<Record<Mark, string>> = { great: "!", inaccuracy: "?!", mistake: "?", blunder: "??" };

export const markOf = (board: AnalysisState, node: MoveNode): Mark | undefined =>
  (node.kind === "main" ? board.notesOn(node) : board.verdicts.at(node)?.value)?.mark ?? undefined;
