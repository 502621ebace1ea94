/** Seeded random sequences of all that changes a player's state, in two tabs, against a simple model. */
import { expect, test, vi } from "vitest";
import { batch, contents, newDevice, newTab, spoil } from "./testing";
import type { Player } from "./schema";

vi.mock("../../lib/python/client", () => ({ python: {} }));

const SOURCES = ["chesscom:a", "lichess:b", "chesscom:c", "files:d"];
const [SEEDS, STEPS] = [15, 40];

/** A stored player. Games, findings and answers are named after their source, as in "lichess:b 7". */
interface Person {
  sources: string[];
  games: string[];
  findings: string[];
  answers: string[];
  ticks: string[];
  /** Their limit is one of these. There are several only where players with different limits have become one. */
  limits: string[];
}

const LISTS = ["sources", "games", "findings", "answers", "ticks"] as const;

const person = (some: Partial<Person>): Person => ({
  sources: [],
  games: [],
  findings: [],
  answers: [],
  ticks: [],
  limits: [],
  ...some,
});
const unique = (items: string[]) => [...new Set(items)].sort();
const sourceIn = (name: string) => name.split(" ")[0]!;

/** Whoever shares a source with the newcomer becomes one person with them. Their limits beat the newcomer's. */
function join(people: Person[], newcomer: Person): Person[] {
  const same = people.filter(({ sources }) => sources.some((key) => newcomer.sources.includes(key)));
  const limits = same.flatMap((one) => one.limits);
  const joined = person({ limits: limits.length ? limits : newcomer.limits });
  for (const list of LISTS) joined[list] = unique([...same, newcomer].flatMap((one) => one[list]));
  return [...people.filter((one) => !same.includes(one)), joined];
}

async function expectStored(people: Person[]): Promise<void> {
  const found = await contents();
  if (!people.length) return expect(found).toBeNull();
  const keys = Object.keys(found!.kept);
  const players = keys.filter((key) => key.startsWith("player/")).map((key) => found!.kept[key] as Player);
  const games = found!.batches.flatMap(({ parts }) =>
    parts.flatMap((text) => (JSON.parse(text) as { games: { id: string }[] }).games.map(({ id }) => id)),
  );
  expect(games.sort()).toEqual(unique(people.flatMap((one) => one.games)));
  expect(keys).toHaveLength(people.reduce((sum, one) => sum + 1 + one.findings.length + one.answers.length, 0));
  for (const one of people) {
    const { id, sources, settings } = players.find((player) => player.sources.includes(one.sources[0]!))!;
    const records = (kind: string) =>
      keys.filter((key) => key.startsWith(`${kind}/${id}/`)).map((key) => key.split("/")[2]);
    expect([[...sources].sort(), records("finding"), records("answer"), [...(settings.done ?? [])].sort()]).toEqual(
      [one.sources, one.findings, one.answers, one.ticks].map(unique),
    );
    expect(one.limits.length ? one.limits : [undefined]).toContain(settings.limit?.[0]);
    one.limits = settings.limit ?? [];
  }
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed + 1))("sequence %i", async (seed) => {
  let state = seed * 7919;
  const below = (count: number) => (state = (state * 48271) % 2147483647) % count; // Park and Miller's generator
  const anyOf = <T>(items: T[]) => items[below(items.length)]!;

  newDevice();
  const tabs = [await newTab(), await newTab()];
  let people: Person[] = [];
  const backups: { file: Blob; people: Person[] }[] = [];
  const log: string[] = [];
  let serial = 100;

  /** Each site lists one more game whenever it is asked. */
  const listed = new Map(SOURCES.map((key) => [key, [] as string[]]));
  const download = (key: string) =>
    batch(`${key}/all`, ...(listed.get(key)!.push(`${key} ${serial++}`), listed.get(key)!));
  const gamesOf = (sources: string[]) => sources.flatMap((key) => listed.get(key)!);

  for (let step = 0; step < STEPS; step++) {
    const tab = anyOf(tabs);
    const source = anyOf(SOURCES);
    const owner = people.find(({ sources }) => sources.includes(source));
    const page = owner?.sources ?? [source];
    const fails = below(5) === 0;
    if (below(2)) await tab.catchUp(); // otherwise it may be behind the other tab
    await tab.visit(page);

    /** Whether it went through. A failed write must change nothing. */
    async function attempt(work: () => Promise<unknown>): Promise<boolean> {
      const mend = fails ? spoil("put", "QuotaExceededError", below(3)) : undefined;
      return work()
        .then(
          () => true,
          (error: Error) => (expect(error.name).toBe("QuotaExceededError"), false),
        )
        .finally(mend);
    }

    /** Set a limit, tick a task and answer a position. */
    async function play(game: string): Promise<Partial<Person>> {
      const [limit, tick, answer] = [`games:${serial++}`, `task${serial++}`, `${game} ${serial++}`];
      await tab.changeSetting("limit", [limit]);
      await tab.changeSetting("done", [...tab.listOf("done"), tick]);
      await tab.addRecords("answer", [{ id: answer, game }]);
      return { limits: [limit], ticks: [tick], answers: [answer] };
    }

    function add(done: Partial<Person>): void {
      people = join(people, person({ sources: page, ...done }));
      if (done.limits) people.at(-1)!.limits = done.limits;
    }

    const actions = {
      /** Play, perhaps add an account, and Remember until it works. */
      async remember() {
        const sources = unique([...page, anyOf([source, ...SOURCES])]);
        const batches = sources.map(download);
        await tab.catchUp();
        const first = owner ? {} : await play(listed.get(source)![0]!);
        await tab.visit(sources, String(tab.params.value));
        const second = sources.length > page.length ? await play(anyOf(gamesOf(sources))) : {};
        if (!(await attempt(() => tab.rememberWith(...batches)))) {
          await expectStored(people);
          await tab.rememberWith(...batches);
        }
        await tab.flush();
        add({ sources, games: gamesOf(sources) });
        [first, second].forEach(add);
      },
      async play() {
        if (!owner) return;
        await tab.catchUp();
        const game = anyOf(owner.games);
        await attempt(async () => add(await play(game)));
        await tab.flush();
        await tab.storeRecords("finding", [{ id: game }]);
        add({ findings: [game] });
      },
      async poll() {
        await tab.catchUp();
        await tab.receive(page.map(download));
        if (owner) add({ games: gamesOf(page) });
      },
      async remove() {
        await tab.catchUp();
        if (!(await attempt(() => tab.removeGames(source))) || !owner) return;
        for (const list of LISTS) owner[list] = owner[list].filter((name) => sourceIn(name) !== source);
        people = people.filter(({ sources }) => sources.length);
      },
      async forget() {
        await tab.catchUp();
        if (owner) await tab.forget(tab.player.value!);
        people = people.filter((one) => one !== owner);
      },
      /** A tab that may not have heard of a Forget or a Remove writes what it has. */
      async lateWrite() {
        if (owner) return;
        await tab.storeRecords("finding", [{ id: "late" }]);
        await tab.receive([batch(`${source}/all`, "late")]);
      },
      async backUp() {
        await tab.catchUp();
        if (people.length) backups.push({ file: await tab.makeBackup(), people: structuredClone(people) });
      },
      async restore() {
        const backup = backups.length ? anyOf(backups) : undefined;
        if (!backup || !(await attempt(() => tab.restoreBackup(backup.file)))) return;
        people = structuredClone(backup.people).reduce(join, people);
      },
    };
    const action = anyOf([...Object.keys(actions), "remember", "restore"]) as keyof typeof actions;
    log.push(`${action} ${source} in tab ${tabs.indexOf(tab)}${fails ? ", failing" : ""}`);
    await actions[action]();
    await expectStored(people).catch((cause: unknown) => {
      throw new Error(log.join("\n"), { cause });
    });
  }
});
