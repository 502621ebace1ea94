import { addToPractice, isAdded } from "../../data/practice/added";
import { Icon } from "../../lib/ui/Icon";
import "./practising.css";

interface Props {
  /** The id of one of the player's games. */
  game: string;
  /** The move to be found again, counted from 0. The position before it is the one that is set. */
  ply: number;
}

/** One button throughout, so that it keeps the focus, and a second press changes nothing. */
export function AddToPractice({ game, ply }: Props) {
  const isIn = isAdded(game, ply);
  return (
    <button class="add-to-practice no-print" aria-disabled={isIn} onClick={() => addToPractice(game, ply)}>
      <Icon path={isIn ? "M5 12.5l4.5 4.5L19 7.5" : "M12 5v14M5 12h14"} />
      <span aria-live="polite">{isIn ? "In your practice" : "Add to my practice"}</span>
    </button>
  );
}
