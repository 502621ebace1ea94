import { scan } from "../../../data/engine/state";
import { Comparisons } from "./Comparisons";
import { Conversion } from "./Conversion";
import { Defeats } from "./Defeats";
import "./mistakes.css";
import { Positions } from "./Positions";

export function Mistakes() {
  const { status, coverage } = scan.value;
  if (coverage && !coverage.games && status !== "running")
    return <p>{coverage.left ? "Your mistakes appear here once the scan below has run." : "No game to look at."}</p>;
  return (
    <>
      <Defeats />
      <Positions />
      <Comparisons />
      <Conversion />
    </>
  );
}
