/** What Improve opens on. A round of practice takes the page's width, and the other cards close up under it. */
import { round } from "../../data/practice/round";
import { HowYouLose } from "../shared/HowYouLose";
import { Plan } from "./plan/Plan";
import { Practice } from "./practice/Practice";
import { Trends } from "./progress/Trends";

export function Improve() {
  const [plan, losses, trends] = round.value ? [6, 6, 12] : [5, 4, 8];
  return (
    <>
      <Practice />
      <Plan span={plan} />
      <HowYouLose span={losses} />
      <Trends span={trends} />
    </>
  );
}
