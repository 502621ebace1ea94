import { expect, test } from "vitest";
import { PAGE_IDS, PAGES, type Anchor } from "./pages";
import { placeIn, to } from "./route";

const placeOf = (address: string) => placeIn(new URLSearchParams(address));

function placeAfter(...where: Parameters<typeof to>) {
  const stated = Object.entries(to(...where)).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return placeIn(new URLSearchParams(stated));
}

test.each([
  ["", { page: "summary" }],
  ["tab=games", { page: "games" }],
  ["tab=about", { page: "about" }],
  ["at=clock", { page: "clock" }],
  ["tab=improve&at=games", { page: "games" }],
  ["tab=improve&at=openings", { page: "repertoire", part: "openings" }],
  ["at=points", { page: "mistakes", part: "points" }],
  ["tab=improve&at=game:https://lichess.org/a1%2324", { page: "game", subject: "https://lichess.org/a1", ply: 24 }],
  ["tab=stop&at=nowhere", { page: "stop" }],
  ["tab=constructor&at=constructor", { page: "summary" }],
])("#%s opens its page", (address, place) => expect(placeOf(address)).toEqual(place));

test("every page and part has one address, which leads to it", () => {
  for (const page of PAGE_IDS) {
    expect(placeAfter(page)).toEqual({ page });
    for (const part of PAGES[page].parts ?? []) expect(placeAfter(part as Anchor)).toEqual({ page, part });
  }
  expect(placeAfter("game", "file:3", 0)).toEqual({ page: "game", subject: "file:3", ply: 0 });
});
