import { Conversion } from "./Conversion";
import { GameList } from "./GameList";
import "./games.css";
import { Opponents } from "./Opponents";

export function Games() {
  return (
    <>
      <GameList />
      <Opponents />
      <Conversion />
    </>
  );
}
