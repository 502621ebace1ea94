/** What Improve opens on: today's practice and this week's plan. */
import { Plan } from "./plan/Plan";
import { Practice } from "./practice/Practice";

export const Improve = () => (
  <>
    <Practice />
    <Plan />
  </>
);
