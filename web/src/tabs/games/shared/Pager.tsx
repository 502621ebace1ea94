import type { Paging } from "../../../lib/python/contract";
import "./games.css";

/** Under a long list. Turning leads to the top of the next page. */
export function Pager({ page, pages, position, turnTo }: Paging & { turnTo: (page: number) => void }) {
  const step = (to: number, label: string) => {
    const exists = to >= 0 && to < pages;
    function turn() {
      turnTo(to);
      document.querySelector("main")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    return (
      <button disabled={!exists} onClick={turn}>
        {label}
      </button>
    );
  };
  if (pages < 2) return null;
  return (
    <div class="pager no-print">
      {step(page - 1, "Previous")}
      <p class="small">{position}</p>
      {step(page + 1, "Next")}
    </div>
  );
}
