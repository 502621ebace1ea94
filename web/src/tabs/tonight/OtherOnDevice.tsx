/** Says when the address holds a different limit or commitment from the device's, as an old or cut-off link may. */
import { showStored, whereIs } from "../../data/player";
import { Notice } from "../../lib/ui/Notice";

export function OtherOnDevice({ part }: { part: "limit" | "commitment" }) {
  if (whereIs(part) !== "other") return null;
  return (
    <Notice text={`This link has a different ${part} from the one on this device.`}>
      <button onClick={() => showStored(part)}>Show my {part}</button>
    </Notice>
  );
}
