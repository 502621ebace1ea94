/** Stepping through a board, and its keys, which are Lichess's. */
import { useLayoutEffect } from "preact/hooks";
import type { AnalysisState } from "./engine";
import { lineFrom, nextOf, pathTo, type MoveNode } from "./tree";

/** Where each step leads, if anywhere. While a move is asked for, none leads on. */
export function stepsFrom(board: AnalysisState) {
  void board.edits.value;
  const node = board.node.value;
  const isOpen = node && !board.isConcealed.value;
  return {
    first: node?.parent ? board.root : undefined,
    back: node?.parent ?? undefined,
    forward: isOpen ? (nextOf(node) ?? node.children[0]) : undefined,
    last: isOpen ? lineFrom(node).at(-1) : undefined,
  };
}

/** The next or the previous move that was tried in place of this one. */
function siblingOf(node: MoveNode, by: number): MoveNode | undefined {
  const siblings = node.parent?.children ?? [];
  return siblings.at((siblings.indexOf(node) + by) % siblings.length);
}

function actionOf(board: AnalysisState, node: MoveNode, key: string): (() => unknown) | undefined {
  const { first, back, forward, last } = stepsFrom(board);
  const best = board.view.peek()?.value.lines[0]?.moves[0];
  const to = (target?: MoveNode | null) => () => board.select(target);
  const always: [string[], () => unknown][] = [
    [["ArrowLeft", "k"], to(back)],
    [["ArrowRight", "j"], to(forward)],
    [["ArrowUp", "Home", "0"], to(first)],
    [["ArrowDown", "End", "$"], to(last)],
    [["f"], board.flip],
  ];
  const revealing: typeof always = [
    [["Shift+ArrowLeft", "K"], to(pathTo(node).findLast((at) => nextOf(at.parent!) !== at)?.parent)],
    [["Shift+ArrowRight", "J"], to(node.children.find((child) => child !== nextOf(node)))],
    [["Shift+ArrowUp"], to(siblingOf(node, -1))],
    [["Shift+ArrowDown"], to(siblingOf(node, 1))],
    [["l"], board.toggleLines],
    [["x"], board.toggleThreat],
    [best ? [" "] : [], () => board.tryMove(best!, node)],
  ];
  return [...always, ...(board.isConcealed.peek() ? [] : revealing)].find(([keys]) => keys.includes(key))?.[1];
}

/** Whether the element that has the focus has its own use for a key. The empty field for a move has none for arrows. */
function takesKey(element: Element, key: string): boolean {
  if (key.startsWith("Arrow") && element.matches(".analysis-controls input:placeholder-shown")) return false;
  return !!element.closest(`input, textarea, select, dialog, .dropdown-panel${key === " " ? ", button, summary" : ""}`);
}

export function useKeys(board: AnalysisState): void {
  useLayoutEffect(() => {
    function pressed(event: KeyboardEvent) {
      const [node, { key, target }] = [board.node.peek(), event];
      if (!node || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (target instanceof Element && takesKey(target, key)) return;
      const act = actionOf(board, node, event.shiftKey && key.length > 1 ? `Shift+${key}` : key);
      if (!act) return;
      event.preventDefault();
      act();
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [board]);
}
