import { useSection } from "../../../data/report/state";
import { Pending } from "../../../lib/ui/Pending";
import { ClearedClaims, FoundClaims, HowSure } from "./Claims";

export function Habits() {
  return (
    <Pending answer={useSection("story.habits", {})} label="Looking for habits…">
      {({ claims, how_sure }) => (
        <>
          <FoundClaims claims={claims} />
          <ClearedClaims claims={claims} />
          <HowSure claims={claims} method={how_sure} />
        </>
      )}
    </Pending>
  );
}
