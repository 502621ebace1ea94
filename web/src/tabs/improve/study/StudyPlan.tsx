/** What the player's own games say to study. */
import { useReviewed } from "../../../data/engine/state";
import { Notice } from "../../../lib/ui/Notice";
import { Drills } from "../review/Drills";
import { Points } from "../review/Points";
import "../review/review.css";
import { ReviewControl } from "../review/ReviewControl";
import { Conversion } from "./Conversion";
import { Openings } from "./Openings";
import { Plan, useWeek } from "./Plan";
import "./study.css";

export function StudyPlan() {
  const { data: results, failure } = useReviewed("review.results", {});
  const week = useWeek();
  // The cards come in from the top, so that a link to one of them is not pushed off the screen.
  const planned = week.data !== undefined || week.failure !== undefined;
  if (failure) return <Notice tone="problem" text={failure.message} />;
  return (
    <>
      <ReviewControl reviewed={results?.games ?? 0} />
      <Plan answer={week} />
      {planned && (
        <>
          {results && results.games > 0 && <Points results={results} />}
          {results && results.drills > 0 && <Drills count={results.drills} />}
          <Openings />
          <Conversion />
        </>
      )}
    </>
  );
}
