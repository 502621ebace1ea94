import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const TABS = join(import.meta.dirname, "tabs");

// All style sheets are joined into one, so a name that two parts both choose gives each the other's rules.
test("no two style sheets of the tabs begin a rule with the same class", () => {
  const files = readdirSync(TABS, { recursive: true, encoding: "utf8" }).filter((file) =>
    /^(?!frame).*css$/.test(file),
  );
  const names = files.flatMap((file) => [
    ...new Set(readFileSync(join(TABS, file), "utf8").match(/(?<=^ *)\.[\w-]+(?=[ ,:[])/gm)),
  ]);
  expect(names).toContain(".lesson");
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
