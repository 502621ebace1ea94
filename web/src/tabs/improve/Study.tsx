/** What the player's own games say to study. */
import { ScanBar } from "../shared/ScanBar";
import { Defeats } from "./mistakes/Defeats";
import "./mistakes/mistakes.css";
import { Points } from "./mistakes/Points";
import { Repeats } from "./mistakes/Repeats";
import { Plan } from "./plan/Plan";
import { Practice } from "./practice/Practice";
import { Progress } from "./progress/Progress";
import { Conversion } from "./study/Conversion";
import { Openings } from "./study/Openings";
import "./study/study.css";

export function Study() {
  return (
    <>
      <Practice />
      <Plan />
      <ScanBar />
      <Repeats />
      <Defeats />
      <Openings />
      <Points />
      <Conversion />
      <Progress />
    </>
  );
}
