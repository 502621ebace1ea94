/** The ways to give a move other than on the board. */
import { useId, useState } from "preact/hooks";

const PIECES: Record<string, string> = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

export function Promotions({ moves, onMove }: { moves: string[]; onMove: (move: string) => void }) {
  if (!moves.length) return null;
  return (
    <div class="row" role="group" aria-label="Promote to">
      {moves.map((move) => (
        <button key={move} onClick={() => onMove(move)}>
          {PIECES[move.slice(4)]}
        </button>
      ))}
    </div>
  );
}

export function MoveForm({ busy, onMove }: { busy: boolean; onMove: (move: string) => void }) {
  const id = useId();
  const [text, setText] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    if (busy || !text.trim()) return;
    onMove(text);
    setText("");
  }
  return (
    <form class="field" onSubmit={submit}>
      <label for={id}>Move a piece, or type your move</label>
      <div class="row">
        <input
          id={id}
          size={8}
          value={text}
          placeholder="Nf3"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button>Check</button>
      </div>
    </form>
  );
}
