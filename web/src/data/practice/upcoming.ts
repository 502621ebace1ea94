/** Today's positions, chosen before their round begins. One that has been shown stays, through a reload too. */
import { signal } from "@preact/signals";
import { carried, carry, params } from "../../lib/route";
import { FILTER_PARAMS } from "../params";
import { who } from "../player";
import { today } from "../report/options";
import { added } from "./added";
import { storedDay } from "./ahead";
import { answers } from "./answers";

interface Upcoming {
  basis: string;
  keys: string[];
}

const written = signal<Upcoming | null>(null);

/** What the choice rests on, the scan aside. When this changes, they are chosen afresh. */
export function basisOfChoice(): string {
  const filters = FILTER_PARAMS.map((name) => params.value.getAll(name));
  return JSON.stringify([who.value, filters, today(), answers.value?.length, added.value.length]);
}

export function upcoming(): string[] {
  const last = written.value ?? (carried("upcoming") as Upcoming | undefined);
  return last?.basis === basisOfChoice() ? last.keys : (storedDay()?.keys ?? []);
}

export const setUpcoming = (basis: string, keys: string[]) => carry("upcoming", (written.value = { basis, keys }));
