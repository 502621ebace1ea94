/** The rating after every game. */
import { LineChart } from "../../lib/charts/LineChart";
import type { Curve } from "../../lib/python/contract";

export function RatingChart({ curve: { ratings, sessions, text } }: { curve: Curve }) {
  const points = sessions.map(([last, title]) => ({ x: last, y: ratings[last]!, title, text: `${ratings[last]}` }));
  return <LineChart points={points} alternative={text} xTicks={[]} />;
}
