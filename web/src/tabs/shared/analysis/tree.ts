/** The moves on a board, as a tree. It knows no rules: the library describes each position. */
import type { BoardPosition } from "../../../lib/python/contract";

/** How many moves a board keeps beside its main line. */
export const MAX_VARIATION_MOVES = 500;

/** A `preview` is a line that is being shown, and goes when the player leaves it. */
export type NodeKind = "main" | "variation" | "preview";

export interface MoveNode {
  readonly position: BoardPosition;
  readonly parent: MoveNode | null;
  /** How many half-moves it is from the start. */
  readonly ply: number;
  /** The first continues the line. */
  children: MoveNode[];
  kind: NodeKind;
}

export const rootOf = (position: BoardPosition): MoveNode => ({
  position,
  parent: null,
  ply: 0,
  children: [],
  kind: "main",
});

export const childOf = (node: MoveNode, uci: string) => node.children.find(({ position }) => position.uci === uci);

export function addChild(parent: MoveNode, position: BoardPosition, kind: NodeKind): MoveNode {
  const child = childOf(parent, position.uci) ?? { position, parent, ply: parent.ply + 1, children: [], kind };
  if (!parent.children.includes(child)) parent.children.push(child);
  return child;
}

/** From the first move to this one. */
export function pathTo(node: MoveNode): MoveNode[] {
  const path = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

export const movesTo = (node: MoveNode) => pathTo(node).map(({ position }) => position.uci);

/** As far along these moves as the tree goes. */
export function follow(node: MoveNode, moves: readonly string[]): MoveNode {
  for (const uci of moves) {
    const child = childOf(node, uci);
    if (!child) break;
    node = child;
  }
  return node;
}

/** The move that continues a line. A variation after the game's last move does not continue the game. */
export const nextOf = (node: MoveNode): MoveNode | undefined =>
  node.kind === "main" && node.parent ? node.children.find(({ kind }) => kind === "main") : node.children[0];

/** The moves that continue from here. */
export function lineFrom(node: MoveNode): MoveNode[] {
  const line = [];
  for (let at = nextOf(node); at; at = nextOf(at)) line.push(at);
  return line;
}

/** Where its line left the main one. */
export const branchOf = (node: MoveNode): MoveNode => (node.kind === "main" ? node : branchOf(node.parent!));

/** Each before its children, and those in order. */
export function nodesOf(root: MoveNode): MoveNode[] {
  const nodes = [];
  for (let stack = [root], node; (node = stack.pop()); stack.push(...[...node.children].reverse())) nodes.push(node);
  return nodes;
}

const isVariation = ({ kind }: MoveNode) => kind === "variation";

export const countVariationMoves = (root: MoveNode) => nodesOf(root).filter(isVariation).length;

/** The last move of each variation. */
export const variationEnds = (root: MoveNode) =>
  nodesOf(root).filter((node) => isVariation(node) && !node.children.some(isVariation));

export function detach(node: MoveNode): void {
  node.parent!.children = node.parent!.children.filter((child) => child !== node);
}

export const isAttached = (node: MoveNode) => pathTo(node).every((at) => at.parent!.children.includes(at));

/** Remove every preview but the one that `current` is in, or that is all that follows the start. */
export function dropPreviews(root: MoveNode, current: MoveNode): void {
  const shown = current.kind === "preview" || current === root ? [...pathTo(current), ...lineFrom(current)] : [];
  for (const node of nodesOf(root)) if (node.kind === "preview" && !shown.includes(node)) detach(node);
}
