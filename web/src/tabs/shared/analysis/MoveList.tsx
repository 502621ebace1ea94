/** The main line in two columns, with each variation under the move that it replaces. */
import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { AnalysisState } from "./engine";
import { GLYPHS, markOf } from "./marks";
import { lineFrom, nextOf, pathTo, type MoveNode } from "./tree";

interface Props {
  board: AnalysisState;
  node: MoveNode;
}

const isWhites = (node: MoveNode) => node.position.turn === "black";

const alternativesTo = (node: MoveNode) =>
  nextOf(node.parent!) === node ? node.parent!.children.filter((child) => child !== node) : [];

function Move({ board, node, text }: Props & { text: string }) {
  const isCurrent = useComputed(() => board.node.value === node).value;
  const mark = markOf(board, node);
  const glyph = mark && GLYPHS[mark];
  return (
    <button
      class={`move ${node.kind} ${glyph ? `mark-${mark}` : ""}`}
      aria-current={isCurrent}
      aria-label={`${node.position.label}${glyph ? `, ${mark}` : ""}`}
      title={board.notesOn(node)?.comment ?? undefined}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => board.select(node)}
    >
      {text}
      {glyph}
    </button>
  );
}

/** A move and what follows it, as running text, with its own variations in brackets. */
function Variation({ board, node: first }: Props) {
  const parts: ComponentChildren[] = [];
  let isBroken = true;
  for (const node of [first, ...lineFrom(first)]) {
    const [{ label, san }, others] = [node.position, alternativesTo(node)];
    parts.push(<Move key={keyOf(node)} board={board} node={node} text={isBroken || isWhites(node) ? label : san} />);
    for (const other of others) parts.push(<Variation key={keyOf(other)} board={board} node={other} />);
    isBroken = others.length > 0;
  }
  return <span class="line-of-moves">{parts}</span>;
}

const keys = new WeakMap<MoveNode, number>();
let lastKey = 0;

/** A move that is deleted and made again is another node. */
const keyOf = (node: MoveNode) => keys.get(node) ?? (keys.set(node, ++lastKey), lastKey);

const KEYS = [
  ["← →", "Step through the moves"],
  ["↑ ↓", "First and last move"],
  ["f", "Flip the board"],
  ["l", "Engine on or off"],
  ["x", "Show the threat"],
  ["Space", "Play the engine’s move"],
  ["Right drag", "Draw an arrow"],
];

/** In the list's place, until there is a move. */
const Keys = () => (
  <dl class="analysis-keys small no-print">
    {KEYS.map(([key, meaning]) => (
      <div key={key}>
        <dt>
          <kbd>{key}</kbd>
        </dt>
        <dd>{meaning}</dd>
      </div>
    ))}
  </dl>
);

export function MoveList({ board }: { board: AnalysisState }) {
  const list = useRef<HTMLDivElement>(null);
  void board.edits.value;
  const [current, isConcealed] = [board.node.value!, board.isConcealed.value];
  useEffect(() => {
    const [whole, move] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current=true]")];
    whole?.scrollTo({ top: move ? move.offsetTop - (whole.clientHeight - move.offsetHeight) / 2 : 0 });
    if (whole?.contains(document.activeElement)) move?.focus({ preventScroll: true });
  }, [current, isConcealed]);

  const trunk = isConcealed ? pathTo(current) : lineFrom(board.root);
  const cells: ComponentChildren[] = [];
  const addVariations = (nodes: MoveNode[]) =>
    cells.push(
      ...nodes.map((node) => (
        <p key={`line ${keyOf(node)}`}>
          <Variation board={board} node={node} />
        </p>
      )),
    );
  let isBroken = true;
  for (const node of trunk) {
    const others = isConcealed ? [] : alternativesTo(node);
    if (isBroken || isWhites(node))
      cells.push(
        <span key={`number ${keyOf(node)}`} class={`number ${isWhites(node) ? "" : "black"}`}>
          {parseInt(node.position.label)}
        </span>,
      );
    cells.push(<Move key={keyOf(node)} board={board} node={node} text={node.position.san} />);
    addVariations(others);
    isBroken = others.length > 0;
  }
  if (!isConcealed) addVariations(trunk.at(-1)?.children ?? []);
  if (!cells.length) return isConcealed ? null : <Keys />;
  return (
    <div ref={list} class="move-list" role="group" aria-label="Move list" tabIndex={0}>
      {cells}
    </div>
  );
}
