import { useSection } from "../../data/report/state";
import { Disclosure } from "../../lib/ui/Disclosure";
import { Pending } from "../../lib/ui/Pending";
import { LeadingClaims, OtherClaims } from "./Claims";

export function Habits() {
  return (
    <Pending answer={useSection("story.habits", {})} label="Looking for habits…">
      {({ claims, how_sure }) => (
        <>
          <LeadingClaims claims={claims} />
          <div>
            <OtherClaims claims={claims} />
            <Disclosure summary="How sure is this?">
              <p>{how_sure}</p>
            </Disclosure>
          </div>
        </>
      )}
    </Pending>
  );
}
