"""A visit after a year of use, against the same player's in their first week."""

import json
import time
from contextlib import contextmanager
from statistics import median

from bench import _year
from bench._timing import WHEN_SHOWN, quiet, ratio, row, shown_ms, time_to_verdict
from support import histories
from support.browser import new_context, open_subpage, open_tab
from support.store import remember, wait_until_stored

RUNS = 5
IDLE_SHARE = 0.1  # of one core, over two seconds

PLANT = """async ([kind, text]) => {
  const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answer(indexedDB.open("tiltclock"));
  const writing = database.transaction("kept", "readwrite");
  const kept = writing.objectStore("kept");
  const { id } = await answer(kept.get(IDBKeyRange.bound("player/", "player0")));
  for (const record of JSON.parse(text)) kept.put(record, `${kind}/${id}/${record.id}`);
  await new Promise((done) => (writing.oncomplete = done));
  database.close();
}"""
PRESS_PRACTISE = """new MutationObserver((_, observer) => {
  const button = document.querySelector("#practice-due button");
  if (button) observer.disconnect(), button.click();
}).observe(document, { subtree: true, childList: true });"""
# From a choice until the list has its new count and nothing in it is waiting for the library.
TIME_TO_CHOOSE = """([select, place, status, busy]) => new Promise((done) => {
  const [list, count] = [document.querySelector(select), () => document.querySelector(status)?.textContent];
  const [before, start] = [count(), performance.now()];
  new MutationObserver((_, observer) => {
    if (!/^\\d|^No/.test(count()) || count() === before || document.querySelector(busy)) return;
    observer.disconnect();
    done(performance.now() - start);
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  list.selectedIndex = place;
  list.dispatchEvent(new Event("change", { bubbles: true }));
})"""
MISTAKES = "#positions [role=status]", "#positions .facets[aria-busy=true]"
GAMES = "#game-list [role=status]", "#game-list[aria-busy=true]"


def year(rig):
    rig.serve({path.stem.replace("-", "/"): path.read_bytes() for path in _year.files()})
    first_ms = median(_first_verdict_ms(rig) for _ in range(RUNS))
    with _settled_in(rig, _year.FIRST_WEEK) as newcomer, _settled_in(rig, _year.YEAR) as context:
        in_turn = [(_visit_s(rig, newcomer), _visit_s(rig, context)) for _ in range(RUNS)]
        week_s, year_s = map(median, zip(*in_turn, strict=True))
        practice_ms = median(_first_position_ms(rig, context) for _ in range(RUNS))
        verdict_ms, mistakes_ms, games_ms = _filters_ms(rig, context)
    ratio("First practice position after a year", practice_ms, "first visit’s verdict", first_ms, 0.5)
    row(
        "Processor time of a visit then",
        f"{year_s:.1f} s, **{year_s / week_s:.2f}×**",
        f"{week_s:.1f} s",
        "at most 1.5×",
    )
    ratio("A filter on mistakes then", mistakes_ms, "on the verdict", verdict_ms, 1)
    ratio("A filter on games then", games_ms, "on the verdict", verdict_ms, 1)


def _first_verdict_ms(rig):
    with new_context(rig.browser, rig.internet) as context:
        page = context.new_page()
        page.add_init_script(WHEN_SHOWN % json.dumps(["#verdict[data-state=ready]"]))
        page.wait_for_timeout(1500)
        page.goto(f"{rig.site.url}#chesscom=subject", wait_until="commit")
        return shown_ms(page)[0]


@contextmanager
def _settled_in(rig, use):
    """A profile that remembers the player, holds their records and has paid one visit."""
    code = next((histories.ROOT / "dist" / "assets").glob("runtime-*.js")).name
    with new_context(rig.browser, rig.internet, save_data=False) as context:
        with context.new_page() as page:
            page.route("**/stockfish*/**", lambda route: route.abort())
            page.goto(f"{rig.site.url}#chesscom=subject")
            remember(page)
            wait_until_stored(page, lambda contents: any(key.startswith("player/") for key in contents))
            page.goto(rig.site.url + "LICENSE.txt")
            for kind, records in _year.records(use, code).items():
                page.evaluate(PLANT, [kind, json.dumps(records)])
        _visit_s(rig, context)
        yield context


def _processor_s(rig):
    """Of all the browser's processes."""
    return sum(each["cpuTime"] for each in rig.session.send("SystemInfo.getProcessInfo")["processInfo"])


def _until_idle(rig):
    busy_s = None
    while busy_s is None or _processor_s(rig) - busy_s > 2 * IDLE_SHARE:
        busy_s = _processor_s(rig)
        time.sleep(2)


def _visit_s(rig, context):
    """From opening Summary until the browser has nothing left to do."""
    with context.new_page() as page:
        _until_idle(rig)
        began_s = _processor_s(rig)
        page.goto(rig.site.url, wait_until="commit")
        page.locator("#verdict[data-state=ready]").wait_for()
        _until_idle(rig)
        return _processor_s(rig) - began_s


def _first_position_ms(rig, context):
    """Practise is pressed as soon as it shows."""
    with context.new_page() as page:
        page.add_init_script(PRESS_PRACTISE + WHEN_SHOWN % json.dumps(["#practice cg-board"]))
        _until_idle(rig)
        page.goto(rig.site.url, wait_until="commit")
        return shown_ms(page)[0]


def _filters_ms(rig, context):
    """Each choice is made on an idle page. A board's deep look, which follows, is the engine's time."""

    def choose(selects, where):
        for select, place in ((select, place) for select in selects for place in (4, 2, 0)):
            _until_idle(rig)
            yield page.evaluate(TIME_TO_CHOOSE, [select, place, *where])

    with context.new_page() as page:
        page.goto(rig.site.url)
        quiet(page)
        open_tab(page, "Improve")
        open_subpage(page, "Mistakes")
        page.locator("#positions .tiles a").first.wait_for()
        mistakes = list(choose([f"#positions .facets > :nth-child({n}) select" for n in (1, 2, 4)], MISTAKES))
        open_tab(page, "Games")
        games = list(choose([f"#game-list select[aria-label='{name}']" for name in ("Decided by", "Opening")], GAMES))
        open_tab(page, "Summary")
        verdicts = []
        for change in ("&colour=white", "", "&time=blitz", "&colour=black", ""):
            _until_idle(rig)
            verdicts.append(time_to_verdict(page, f"chesscom=subject{change}"))
    return map(median, (verdicts, mistakes, games))
