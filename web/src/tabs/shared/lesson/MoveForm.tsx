/** The ways to give a move other than on the board. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Trying } from "./useTrying";

const PIECES: Record<string, string> = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

function Promotions({ trying }: { trying: Trying }) {
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => group.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  return (
    <div
      ref={group}
      class="row promotions"
      role="group"
      aria-label="Promote to"
      onKeyDown={({ key }) => key === "Escape" && trying.takeBack()}
    >
      {trying.promotions.map((move) => (
        <button key={move} onClick={() => trying.check(move)}>
          {PIECES[move.slice(4)]}
        </button>
      ))}
      <button aria-label="Take back" title="Take back" onClick={() => trying.takeBack()}>
        ✕
      </button>
    </div>
  );
}

export function MoveForm({ trying }: { trying: Trying }) {
  const field = useRef<HTMLInputElement>(null);
  if (trying.phase === "promoting") return <Promotions trying={trying} />;
  function submit(event: Event) {
    event.preventDefault();
    const input = field.current!;
    if (trying.phase === "checking" || !input.value.trim()) return;
    trying.check(input.value);
    input.value = "";
  }
  return (
    <form class="row move-form no-print" aria-busy={trying.phase === "checking"} onSubmit={submit}>
      <input
        ref={field}
        aria-label="Move a piece, or type your move"
        placeholder="Or type: Nf3"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
      />
      <button>Check</button>
    </form>
  );
}
