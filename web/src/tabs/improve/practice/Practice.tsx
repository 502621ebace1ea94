export { Drills as Practice } from "../mistakes/Drills";
