/** What the player's own games say to study. */
import { ScanBar } from "../../shared/ScanBar";
import { Defeats } from "../mistakes/Defeats";
import { Drills } from "../mistakes/Drills";
import "../mistakes/mistakes.css";
import { Points } from "../mistakes/Points";
import { Repeats } from "../mistakes/Repeats";
import { Conversion } from "./Conversion";
import { Openings } from "./Openings";
import { Plan, useWeek } from "./Plan";
import "./study.css";

export function StudyPlan() {
  const week = useWeek();
  // The cards come in from the top, so that a link to one of them is not pushed off the screen.
  const planned = week.data !== undefined || week.failure !== undefined;
  return (
    <>
      <ScanBar />
      <Drills />
      <Repeats />
      <Defeats />
      <Plan answer={week} />
      {planned && (
        <>
          <Openings />
          <Points />
          <Conversion />
        </>
      )}
    </>
  );
}
