import { Conversion } from "./Conversion";
import { Opponents } from "./Opponents";

export function Games() {
  return (
    <>
      <Opponents />
      <Conversion />
    </>
  );
}
