import { afterEach, expect, test, vi } from "vitest";
import { analyseOptions } from "../../data/report/options";
import { params } from "../../lib/route";
import { filterSummary } from "./filterWords";

afterEach(() => vi.useRealTimers());

test.each([
  ["Pacific/Kiritimati", "2025-03-03"],
  ["UTC", "2025-03-02"],
  ["Pacific/Pago_Pago", "2025-03-01"],
])("the last 30 days end today in %s", (zone, since) => {
  vi.useFakeTimers({ now: Date.parse("2025-03-31T10:30Z") });
  params.value = new URLSearchParams({ period: "30d", tz: zone });
  expect(analyseOptions().since).toBe(since);
});

test("an unknown zone is left for the library to name", () => {
  params.value = new URLSearchParams({ period: "30d", tz: "Mars/Olympus" });
  expect(analyseOptions().timezone).toBe("Mars/Olympus");
});

test.each(["constructor", "__proto__", "toString"])("%s in the address is only an unknown word", (word) => {
  params.value = new URLSearchParams({ period: word, rated: word });
  expect([analyseOptions().since, filterSummary()]).toEqual([null, "Rated · All speeds"]);
  params.value = new URLSearchParams({ time: word, variant: word, colour: word });
  expect(filterSummary().toLowerCase()).toBe(`rated · ${word} · ${word} · as ${word}`.toLowerCase());
});
